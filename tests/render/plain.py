"""The ordinary way to paint a scene, which the real painter is measured against."""

from io import BytesIO

from PIL import Image

from bot.render.scene import WIDTH


def paint_in_rgb(scene):
    image = Image.new("RGB", (WIDTH, scene.height))
    for box, colour in scene.fills:
        image.paste(colour, (box.x, box.y, box.right, box.bottom))
    for stencil, x, y, ink in scene.strokes:
        image.paste(ink, (x, y), stencil.mask())
    return image


def save(image):
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")
