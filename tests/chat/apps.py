"""A chat app, as far as the endpoint can tell: the real `openai` client, and a history that is sent whole each time."""

import re
from copy import copy

import openai

from gm.server.chat.tokens import Token
from gm.table.opening import resume_game

SET_UP = "Ada 30, with Mira 25 and Bram 41 as NPCs"


def client_of(api, key="any", **more):
    return openai.OpenAI(base_url=str(api.base_url.join("/v1")), api_key=key, http_client=api, **more)


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def token_in(reply):
    (token,) = Token.all_in(reply)
    return token


def facts_in(reply):
    return re.findall(r"(?m)^- (.*)", reply)


class Chat:
    def __init__(self, api, model="age-shift", stream=False, key="any"):
        self.api, self.model, self.stream = api, model, stream
        self.client = client_of(api, key)
        self.messages = []

    def complete(self, messages):
        answer = self.client.chat.completions.create(model=self.model, messages=messages, stream=self.stream)
        if self.stream:
            return "".join(chunk.choices[0].delta.content or "" for chunk in answer)
        return answer.choices[0].message.content

    def say(self, *lines):
        for line in lines:
            self.messages = [*self.messages, user(line)]
            self.messages.append(assistant(self.complete(self.messages)))
        return self.last

    def regenerate(self):
        return self.complete(self.messages[:-1])

    def before(self, exchanges):
        """A copy without the last few messages and their replies, as editing one leaves it."""
        branch = copy(self)
        branch.messages = self.messages[: -2 * exchanges]
        return branch

    @property
    def last(self):
        return self.messages[-1]["content"]

    @property
    def token(self):
        return token_in(self.last)

    @property
    def table(self):
        service = self.api.service
        return resume_game(self.token.game_id, service.store, service.rooms.house.new_narrator())

    @property
    def state(self):
        return self.table.reply_to_turn(self.token.turn).state

    @property
    def turns(self):
        return len(self.table.history.records)

    @property
    def games(self):
        return len(self.api.service.store.games())

    def finish(self, *lines):
        """Tries each line in turn, as somebody would who only reads the replies."""
        for _ in range(300):
            for line in lines:
                if "The game is over" in self.say(line):
                    return self.last
        raise AssertionError(self.last)
