"""Pictures as an owner's camera or paint program would save them."""

import io
from random import Random

from PIL import Image


def picture(form="PNG", size=(64, 48), colour="teal", **saving):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, form, **saving)
    return file.getvalue()


def noise(side):
    file = io.BytesIO()
    Image.frombytes("RGB", (side, side), Random(0).randbytes(3 * side * side)).save(file, "PNG")
    return file.getvalue()
