"""One person at one browser, who finds things by what they are called."""

from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 740}
TOUCH = {"size": PHONE, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 30_000

RECEIPT = "CORNER SHOP\n12/03/2026 21:36:45\nBread 3.96\nCheese 20.00\nTOTAL 23.96\nItems: 12\n"

DUEL = {"game": "receipt-wars", "players": ["Ada:3,5,2"], "npcs": ["Cy:4,4,4:steady"], "seed": 1}
MISSION = {"game": "expedition", "options": {"mission": "sample"}, "dice": "manual", "seed": 1}
CAMPAIGN = {"game": "expedition", "seed": 1}
SHORT_AGE_SHIFT = {"game": "age-shift", "players": ["Ada:9", "Bo:9"], "npcs": ["Mira:7:steady"], "seed": 1}


def place_of(game):
    return f"#/game/{game.id}"


class Visitor:
    def __init__(self, page, address):
        self.page, self.faults = page, []
        self.board = page.get_by_role("region", name="The board")
        self.tray = page.get_by_role("region", name="Your move")
        self.story = page.get_by_role("region", name="The story")
        self.dialog = page.get_by_role("dialog")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("dialog", lambda dialog: (self.faults.append(f"alert {dialog.message}"), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(address) or self.faults.append(request.url))
        page.on("console", self._note_error)

    def _note_error(self, message):
        refused_request = message.text.startswith("Failed to load") and "/api/" in message.location["url"]
        if message.type == "error" and not refused_request:
            self.faults.append(message.text)

    def go(self, place):
        """Waits for the new screen, and not only for its address."""
        self.page.evaluate("document.querySelector('main')?.replaceChildren()")
        self.page.goto(f"/{place}")
        self.page.locator("main h1").wait_for(state="attached")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, name):
        self.button(name).click()

    def fill(self, **answers):
        for label, answer in answers.items():
            self.page.get_by_label(label, exact=True).first.fill(answer)

    def begin(self):
        self.press("Begin the tale")
        self.board.wait_for()

    def move(self, act, *arguments):
        """Does something that makes a turn, and waits until the turn is shown."""
        turn = int(self.tray.locator("[data-turn]").get_attribute("data-turn"))
        act(*arguments)
        self.sees_turn(turn + 1)

    def sees_turn(self, turn):
        expect(self.tray.locator("[data-turn]")).to_have_attribute("data-turn", str(turn))

    def choose(self, name):
        self.move(self.press, name)

    def tap_dice(self, *faces):
        for die, face in enumerate(faces):
            self.tray.locator("fieldset").nth(die).get_by_role("radio", name=str(face), exact=True).check()

    def roll(self, *faces):
        self.tap_dice(*faces)
        self.choose("Enter")

    def toss(self, heads):
        if not heads:
            self.press("No heads")
        for coin in range(heads):
            self.tray.get_by_role("checkbox").nth(coin).check()
        self.choose(f"Enter {heads} head")

    def type(self, line):
        box = self.page.get_by_label("Say a move or ask a question")
        box.fill(line)
        box.press("Enter")

    def sees_ages(self, **ages):
        expect(self.board.locator(".name")).to_have_text(list(ages))
        expect(self.board.locator(".age")).to_have_text([str(age) for age in ages.values()])

    def sees_bank(self, years):
        expect(self.board.locator(".bank")).to_have_text(f"{years} in the bank")
