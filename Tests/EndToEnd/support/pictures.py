"""Pictures whose orientation can be read back from their pixels."""

import io
import struct
import zlib

from PIL import Image

# Top left, top right, bottom left, bottom right.
UPRIGHT = ["red", "lime", "blue", "black"]


def quadrants(width: int, height: int) -> Image.Image:
    image = Image.new("RGB", (width, height))
    for index, color in enumerate(UPRIGHT):
        left, top = index % 2 * width // 2, index // 2 * height // 2
        image.paste(color, (left, top, left + width // 2, top + height // 2))
    return image


def quadrant_colors(image: Image.Image) -> list[str]:
    """Rounds each channel to off or on, since JPEG keeps no colour exactly."""
    names = {(1, 0, 0): "red", (0, 1, 0): "lime", (0, 0, 1): "blue", (0, 0, 0): "black", (1, 1, 1): "white"}
    pixels = [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]
    return [names.get(tuple(round(channel / 255) for channel in pixel), str(pixel)) for pixel in pixels]


def encoded(image: Image.Image, kind: str, **options) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def png_bomb(side: int) -> bytes:
    """A valid black PNG of one bit a pixel, written without ever holding its pixels."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    compressor, row = zlib.compressobj(), bytes(1 + (side + 7) // 8)
    pixels = b"".join(compressor.compress(row) for _ in range(side)) + compressor.flush()
    header = struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
