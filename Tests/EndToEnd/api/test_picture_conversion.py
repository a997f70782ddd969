import io
import json
import subprocess

import pytest
from PIL import ExifTags, Image

from support.pictures import UPRIGHT, encoded, quadrant_colors, quadrants

# How a camera stores an upright scene under each EXIF orientation.
AS_STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


@pytest.fixture(scope="module")
def member(sandbox):
    return sandbox.sign_up()


def converted(member, upload: bytes) -> list[bytes]:
    """The large picture and the small one."""
    path = f"/v1/pictures/{member.upload('/v1/pictures', upload)['id']}"
    responses = [member.send("GET", path, params={"size": size}) for size in ("large", "small")]
    assert [response.headers["content-type"] for response in responses] == ["image/jpeg"] * 2
    return [response.content for response in responses]


def opened(jpeg: bytes) -> Image.Image:
    return Image.open(io.BytesIO(jpeg), formats=["JPEG"]).convert("RGB")


def photo(kind: str, orientation: int | None = None) -> bytes:
    """A portrait of 1,500 by 2,000 pixels that says where, and with what, it was taken."""
    image, exif = quadrants(1500, 2000), Image.Exif()
    exif[ExifTags.Base.Make] = "Test camera"
    exif[ExifTags.IFD.GPSInfo] = {1: "N", 2: (50.0, 5.0, 15.0), 3: "E", 4: (14.0, 25.0, 17.0)}
    if orientation:
        image, exif[ExifTags.Base.Orientation] = image.transpose(AS_STORED[orientation]), orientation
    return encoded(image, kind, exif=exif, comment="Test comment", xmp=b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>')


def metadata(content: bytes) -> set[str]:
    """The tags that exiftool finds, less those that only describe the pixels."""
    output = subprocess.run(["exiftool", "-json", "-G", "-"], input=content, capture_output=True, check=True).stdout
    technical = ("SourceFile", "ExifTool:", "File:", "JFIF:", "Composite:ImageSize", "Composite:Megapixels")
    return {tag for tag in json.loads(output)[0] if not tag.startswith(technical) or tag == "File:Comment"}


def check_photo(member, upload: bytes):
    assert "EXIF:GPSLatitude" in metadata(upload)

    jpegs = converted(member, upload)

    assert [opened(jpeg).size for jpeg in jpegs] == [(1200, 1600), (480, 640)]
    assert [quadrant_colors(opened(jpeg)) for jpeg in jpegs] == [UPRIGHT, UPRIGHT]
    assert [metadata(jpeg) for jpeg in jpegs] == [set(), set()]


@pytest.mark.parametrize(
    ("kind", "orientation"), [("JPEG", None), *(("JPEG", turn) for turn in AS_STORED), ("PNG", None), ("WebP", 6)]
)
def test_a_photo_comes_back_upright_resized_and_without_metadata(member, kind, orientation):
    check_photo(member, photo(kind, orientation))


def test_a_heic_photo_comes_back_upright_resized_and_without_metadata(member, tmp_path):
    source, heic = tmp_path / "photo.jpg", tmp_path / "photo.heic"
    source.write_bytes(photo("JPEG"))
    subprocess.run(["vips", "heifsave", source, heic, "--compression=hevc"], check=True)

    check_photo(member, heic.read_bytes())


@pytest.mark.parametrize("kind", ["PNG", "WebP"])
def test_what_was_transparent_turns_white(member, kind):
    image = quadrants(800, 600).convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 400, 300))

    for jpeg in converted(member, encoded(image, kind)):
        assert quadrant_colors(opened(jpeg)) == ["white", *UPRIGHT[1:]]


def test_a_small_picture_is_not_enlarged(member):
    assert [opened(jpeg).size for jpeg in converted(member, encoded(quadrants(80, 60), "PNG"))] == [(80, 60)] * 2
