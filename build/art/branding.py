"""The title's lettering and the program's icon."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from art.backs import draw_drop
from art.faces import PAPER
from art.pen import Pen


def logo() -> Image.Image:
    width, height = 1200, 300
    pen = Pen(width, height, 0, "L")
    pen.write("Drop Card", (width / 2, 124), 236, 255)
    letters = pen.finish()
    gradient = Image.linear_gradient("L").resize(letters.size)
    picture = Image.new("RGBA", letters.size)
    shadow = ImageChops.offset(letters, 0, 16).filter(ImageFilter.GaussianBlur(7))
    picture.putalpha(shadow.point(lambda alpha: alpha // 2))
    for depth in range(9, 0, -1):
        picture.paste("#8a5a14", mask=ImageChops.offset(letters, 0, depth))
    picture.paste(ImageOps.colorize(gradient, "#fff6cf", "#dc9a2a", "#f7d474"), mask=letters)
    return picture


def icon() -> Image.Image:
    size = 512
    ground = Pen(size, size, 0, "RGBA")
    ground.panel((16, 16, size - 16, size - 16), 104, "#146146")
    picture = ground.finish()
    for turn, shift, is_back in ((16, -52, True), (-9, 40, False)):
        pen = Pen(size, size, 0, "RGBA")
        pen.panel((132, 82, 380, 430), 30, "#0b3527")
        pen.panel((138, 88, 374, 424), 26, PAPER)
        if is_back:
            pen.panel((152, 102, 360, 410), 16, "#a82740")
        else:
            draw_drop(pen, (256, 250), 112, "#1c68c0", PAPER)
        card = pen.finish().rotate(turn, Image.Resampling.BICUBIC, translate=(shift, 0))
        picture.alpha_composite(card)
    return picture
