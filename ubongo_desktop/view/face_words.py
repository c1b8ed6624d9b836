"""What the faces and their colours are called, for those who cannot see them or tell them apart."""

from .language import tr


def face_names() -> dict[str, str]:
    return {
        "lion": tr("Lion"),
        "elephant": tr("Elephant"),
        "monkey": tr("Monkey"),
        "fox": tr("Fox"),
        "owl": tr("Owl"),
        "frog": tr("Frog"),
        "panda": tr("Panda"),
        "cat": tr("Cat"),
        "rabbit": tr("Rabbit"),
        "hippo": tr("Hippo"),
        "giraffe": tr("Giraffe"),
        "penguin": tr("Penguin"),
    }


def colour_names() -> dict[str, str]:
    return {
        "red": tr("Red"),
        #: The colour.
        "orange": tr("Orange"),
        "yellow": tr("Yellow"),
        "green": tr("Green"),
        "teal": tr("Turquoise"),
        "blue": tr("Blue"),
        "purple": tr("Purple"),
        "pink": tr("Pink"),
    }


def pace(strength: int) -> str:
    #: These five stand under a computer rival's name, and say how fast it builds.
    return (tr("Very slow"), tr("Slow"), tr("Middling"), tr("Fast"), tr("Very fast"))[strength - 1]


def as_good_as_me() -> str:
    #: A computer rival that builds as fast as the player does.
    return tr("As good as me")
