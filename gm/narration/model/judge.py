"""An optional second reader. A model lists a sentence's claims, and code compares them with what happened."""

import json
import re

from pydantic import BaseModel, ValidationError

from gm.core.claims import Force, Truth
from gm.core.text import excerpt
from gm.narration.model.brief import messages
from gm.narration.model.client import ModelClient
from gm.narration.model.errand import Errand
from gm.narration.model.failures import ModelFailure, blamed_on_the_judge
from gm.narration.narrator import Cue

_MAX_TOKENS = 300
_PEOPLE_LISTED = 16


class _Deed(BaseModel):
    who: str | None = None
    deed: str


class _Number(BaseModel):
    who: str | None = None
    kind: str
    value: int


class _Claims(BaseModel):
    deeds: list[_Deed]
    numbers: list[_Number]
    invents: bool


def second_opinion(errand: Errand, client: ModelClient, cue: Cue, truth: Truth, sentence: str) -> list[str]:
    """More reasons to refuse. Raises ModelFailure, so a sentence that the judge cannot read is not shown."""
    vocabulary = cue.game.story.vocabulary()
    deeds = {each.deeds.split()[0] for each in vocabulary.phrases if each.deeds and each.force is Force.FIRM}
    kinds = {measure.kinds.split()[0] for measure in vocabulary.measures if measure.kinds}
    names = sorted((each.name for each in cue.game.story.cast(cue.scene.after)), key=lambda name: name not in sentence)
    brief = messages(
        "judge",
        deeds=", ".join(sorted(deeds)),
        kinds=", ".join(sorted(kinds)),
        rules=str(cue.game.rulebook),
        people=", ".join(names[:_PEOPLE_LISTED]),
        sentence=json.dumps(sentence),
    )
    try:
        reply = errand.text(client, brief, _MAX_TOKENS, temperature=0, response_format={"type": "json_object"})
        braces = re.search(r"\{.*\}", reply, re.DOTALL)
        return _compared(_Claims.model_validate_json(braces[0] if braces else ""), truth)
    except ModelFailure as failure:
        raise blamed_on_the_judge(failure) from failure
    except ValidationError as error:
        unreadable = ModelFailure("Its reply is not the JSON asked for. Name a stronger --model, or none.")
        raise blamed_on_the_judge(unreadable) from error


def _compared(claims: _Claims, truth: Truth) -> list[str]:
    false = [each.deed for each in claims.deeds if (each.deed, each.who, None) not in truth.deeds]
    false += [
        f"{each.kind} {each.value}" for each in claims.numbers if not truth.kinds_of(each.value, [each.kind], each.who)
    ]
    reasons = [f"The judge read a claim that is not so: {excerpt(claim)}." for claim in false]
    return [*reasons, "The judge found something invented."] if claims.invents else reasons
