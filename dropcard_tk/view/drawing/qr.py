"""A QR code with sharp edges."""

from PIL import Image
from qrcode import QRCode

from dropcard_tk.view.drawing.picture import picture


@picture
def qr_code(text: str, most_pixels: int) -> Image.Image:
    code = QRCode()
    code.add_data(text)
    matrix = code.get_matrix()  # with its margin
    cells = bytes(0 if is_dark else 255 for row in matrix for is_dark in row)
    side = len(matrix) * max(1, most_pixels // len(matrix))
    image = Image.frombytes("L", (len(matrix), len(matrix)), cells)
    return image.resize((side, side), Image.Resampling.NEAREST).convert("RGBA")
