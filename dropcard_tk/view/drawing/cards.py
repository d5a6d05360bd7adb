"""Cards at any size. Sizes are in pixels."""

from PIL import Image

from dropcard_tk.engine.cards import RED_JOKER, Card, Suit
from dropcard_tk.storage.settings import Settings
from dropcard_tk.view.drawing import theme
from dropcard_tk.view.drawing.geometry import CARD_SHAPE
from dropcard_tk.view.drawing.picture import Picture, load_png, picture
from dropcard_tk.view.drawing.shapes import disc, glyph, panel, paste_centred, rgba, rounded_mask

_EDGE = "#8c8878"
_JOKER_FACE = 76, 96, 344, 471  # the part of its card that a small one shows
_FINE_ENOUGH = 150  # from this width, nobody sees that a moving card is scaled roughly
_RED = "#c41e32"
_FOUR_COLOURS: dict[Suit | None, str] = {Suit.DIAMONDS: "#1558c8", Suit.CLUBS: "#0e7436"}


def file_for(face: Card | None, settings: Settings) -> str:
    if face is None:
        return f"backs/{settings.back.value}"
    recoloured = settings.four_colours and face.suit in _FOUR_COLOURS
    return f"{'four-colour' if recoloured else 'cards'}/{face.code}"


def ink_for(face: Card, settings: Settings) -> str:
    if settings.four_colours and face.suit in _FOUR_COLOURS:
        return _FOUR_COLOURS[face.suit]
    return _RED if face.suit in (Suit.HEARTS, Suit.DIAMONDS) or face == RED_JOKER else theme.DARK


def _radius(width: int) -> int:
    return round(width * 0.075)


def _blank(width: int) -> Picture:
    height = round(width * CARD_SHAPE)
    return panel(width, height, _radius(width), theme.PAPER, _EDGE, max(1, width // 200))


@picture
def card(file: str | None, width: int) -> Image.Image:
    """A card from its file in images/, or a blank one."""
    image = _blank(width).image().copy()
    if file:
        edge = max(1, width // 200)
        inside = image.width - 2 * edge, image.height - 2 * edge
        face = load_png(file).convert("RGB")
        smoothing = Image.Resampling.HAMMING if width < face.width else Image.Resampling.BILINEAR
        face = face.resize(inside, smoothing, reducing_gap=1.0)
        image.paste(face, (edge, edge), rounded_mask(*inside, _radius(width) - edge))
    return image


@picture
def index_card(face: Card, ink: str, width: int) -> Image.Image:
    """Just the rank over the suit, or a joker's face, for a card too small for pips."""
    image = _blank(width).image().copy()
    if face.suit is None:
        return _joker_face(image, face, ink)
    rank = "ace" if face.number == 1 else str(face.number)
    for name, size, down in ((rank, 0.7, 0.29), (face.suit.value, 0.56, 0.74)):
        mark = glyph(name, round(width * size), ink).image()
        paste_centred(image, mark, width / 2, image.height * down)
    return image


@picture
def slim_card(face: Card | None, file: str, ink: str, width: int, height: int) -> Image.Image:
    """Narrow enough for a long puzzle's to stand side by side, with its rank as large as can be."""
    radius = max(1, width // 7)
    edge = max(1, width // 12)
    image = panel(width, height, radius, theme.PAPER, _EDGE, 1).image().copy()
    if face and face.suit:
        across = min(width - 1, round(height * 0.42))
        rank = glyph("ace" if face.number == 1 else str(face.number), 2 * across, ink).image()
        rank = rank.crop(rank.getbbox())
        tall = min(round(across * 1.25), height * 9 // 25)
        wide = min(across - 1, rank.width * tall // rank.height)
        rank = rank.resize((max(1, wide), tall), Image.Resampling.LANCZOS)
        paste_centred(image, rank, width / 2, height * 0.06 + tall / 2)
        suit = glyph(face.suit.value, min(across, tall) - 1, ink).image()
        paste_centred(image, suit, width / 2, height * 0.1 + tall + suit.height / 2)
        return image
    inner_width = width - 2 * edge
    inner_height = height - 2 * edge
    source = load_png(file).convert("RGB")
    # This is a strip through the emblem, or a joker's face.
    half = min(200 * inner_width // inner_height, 170)
    tall = half * inner_height // inner_width
    x = source.width // 2
    y = source.height // 2
    part = source.crop((x - half, y - tall, x + half, y + tall))
    part = part.resize((inner_width, inner_height), Image.Resampling.BICUBIC)
    image.paste(part, (edge, edge), rounded_mask(inner_width, inner_height, radius - edge))
    return image


def _joker_face(blank: Image.Image, joker: Card, ink: str) -> Image.Image:
    width, height = blank.size
    face = load_png(f"cards/{joker.code}").convert("RGB").crop(_JOKER_FACE)
    blank.paste(face.resize(blank.size, Image.Resampling.BICUBIC), mask=blank.getchannel("A"))
    frame = panel(width, height, _radius(width), theme.CLEAR, ink, max(1, width // 22))
    blank.alpha_composite(frame.image())
    return blank


@picture
def ringed(source: Picture, colour: str, thick: int) -> Image.Image:
    image = source.image()
    width = image.width + 2 * thick
    height = image.height + 2 * thick
    # A dark line parts the ring from the card, so that it shows without colour too.
    ring = panel(width, height, _radius(image.width) + thick, theme.DARK, colour, thick * 3 // 4)
    result = ring.image().copy()
    result.alpha_composite(image, (thick, thick))
    return result


@picture
def marked(back: Picture) -> Image.Image:
    """With an eye, for a card that has been shown."""
    image = back.image().copy()
    eye = disc(image.width * 3 // 5, theme.CREAM, theme.DARK, "eye", theme.DARK)
    paste_centred(image, eye.image(), image.width / 2, image.height / 2)
    return image


@picture
def wearing(card: Picture, face: Picture, colour: str) -> Image.Image:
    """With its owner's face on its lower half, which takes their colour."""
    image = card.image().copy()
    outline = image.getchannel("A")
    image.paste(rgba(colour), (0, image.height * 11 // 25, image.width, image.height))
    portrait = face.image()
    layer = Image.new("RGBA", image.size)
    layer.paste(portrait, ((image.width - portrait.width) // 2, image.height - portrait.height))
    image.alpha_composite(layer)
    image.putalpha(outline)
    return image


@picture
def dimmed(source: Picture, towards: str, share: float) -> Image.Image:
    image = source.image()
    result = Image.blend(image, Image.new("RGBA", image.size, rgba(towards)), share)
    result.putalpha(image.getchannel("A"))
    return result


@picture
def stretched(source: Picture, width: int, height: int) -> Image.Image:
    """A card that is turning or flying. Its corners are not smoothed: it is gone in a frame."""
    whole = source.image()
    if whole.width >= _FINE_ENOUGH:
        image = whole.resize((width, height), Image.Resampling.NEAREST)
    else:
        image = whole.convert("RGB").resize((width, height), Image.Resampling.BILINEAR)
    outline = whole.getchannel("A").resize((width, height), Image.Resampling.NEAREST)
    image.putalpha(outline.point([0] * 128 + [255] * 128))
    return image
