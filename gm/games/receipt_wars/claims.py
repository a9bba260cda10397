from gm.core.claims import Truth, Vocabulary


def truth(scene: object) -> Truth:
    return Truth()


def vocabulary() -> Vocabulary:
    return Vocabulary()
