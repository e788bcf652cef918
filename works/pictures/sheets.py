"""Tile sheets: one image per grid, so that a board is one request."""

from PIL import Image

from works.pictures.geometry import GUTTER_PX


def tile_sheet(board: Image.Image, grid: int) -> Image.Image:
    """The tiles in home order, each surrounded by copies of its own edge pixels.

    A browser that scales a tile samples just outside it; the border hides the next tile.
    """
    tile_width, tile_height = round(board.width / grid), round(board.height / grid)
    # Tiles are whole pixels, so some shapes are stretched by a pixel or two at some grids.
    if board.size != (tile_width * grid, tile_height * grid):
        board = board.resize((tile_width * grid, tile_height * grid), Image.Resampling.BICUBIC)
    cell_width, cell_height = tile_width + 2 * GUTTER_PX, tile_height + 2 * GUTTER_PX
    sheet = Image.new("RGB", (cell_width * grid, cell_height * grid))
    for row in range(grid):
        for column in range(grid):
            left, top = column * tile_width, row * tile_height
            tile = board.crop((left, top, left + tile_width, top + tile_height))
            sheet.paste(tile, (column * cell_width + GUTTER_PX, row * cell_height + GUTTER_PX))
    for first in range(GUTTER_PX, sheet.width, cell_width):
        for edge, outward in ((first, -1), (first + tile_width - 1, 1)):
            line = sheet.crop((edge, 0, edge + 1, sheet.height))
            for step in range(1, GUTTER_PX + 1):
                sheet.paste(line, (edge + outward * step, 0))
    for first in range(GUTTER_PX, sheet.height, cell_height):
        for edge, outward in ((first, -1), (first + tile_height - 1, 1)):
            line = sheet.crop((0, edge, sheet.width, edge + 1))
            for step in range(1, GUTTER_PX + 1):
                sheet.paste(line, (0, edge + outward * step))
    return sheet
