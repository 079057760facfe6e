"""The one lock for PDFium, which is not thread-safe. Hold it round every call into pypdfium2."""

import threading

PDFIUM = threading.RLock()
