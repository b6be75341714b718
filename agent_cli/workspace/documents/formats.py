"""Which files are documents: their bytes are not the text that a person sees."""

import os
from pathlib import Path

WORD = (".docx", ".docm", ".dotx")
SLIDES = (".pptx", ".pptm", ".ppsx")
SHEETS = (".xlsx", ".xlsm", ".xltx", ".xls", ".xlsb")
OPEN = (".odt", ".ods", ".odp")
OLD = (".doc", ".ppt")
WEB = (".html", ".htm", ".xhtml")
SCANS = (".tif", ".tiff")
IMAGES = (".png", ".jpg", ".jpeg", ".webp")
MARKUP = (*WEB, ".eml", ".rtf", ".ipynb")
"""Documents whose source is text too, and can be edited."""
BINARY = (*WORD, *SLIDES, *SHEETS, *OPEN, *OLD, *SCANS, ".pdf", ".epub", ".msg")
COMPOSED = (".docx", ".xlsx")
"""Those that can be made anew."""
DOCUMENTS = (*BINARY, *MARKUP)


def suffix(path: Path | str) -> str:
    return os.path.splitext(path)[1].lower()
