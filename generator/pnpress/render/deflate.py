"""Quick compression: with zlib-ng where it is installed, and else with zlib."""

try:
    from zlib_ng.zlib_ng import compress, crc32
except ImportError:
    from zlib import compress, crc32

__all__ = ["crc32", "deflate"]


def deflate(data: bytes) -> bytes:
    # isal is quicker still, but its quick levels give other bytes in some threads, so kits would vary.
    return compress(data, 2)
