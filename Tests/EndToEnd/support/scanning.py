import subprocess


def scanned(png: bytes) -> str:
    """The text of the one QR code in a picture, read as UTF-8 whatever zbar would guess."""
    command = ["zbarimg", "--quiet", "--raw", "--oneshot", "--nodbus", "-Sdisable", "-Sqrcode.enable", "-Sbinary"]
    return subprocess.run([*command, "png:-"], input=png, capture_output=True, check=True).stdout.decode()
