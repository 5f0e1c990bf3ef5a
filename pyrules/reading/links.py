"""Documents packed into addresses: `page/#kind=TOKEN`.

A token is the format's version, then base 32 of a CRC-32 and the deflated JSON. Letters and
digits alone survive chat apps, which eat underscores and asterisks, and any letter case.
"""

import binascii
import json
import re
import zlib

from pyrules.errors import InputError
from pyrules.reading.documents import load_json
from pyrules.reading.words import shown
from pyrules.work import Json

# Of each kind that is past its first. An older copy of the site then says what it lacks.
_VERSIONS = {"character": "2", "group": "2"}
LINK_LIMIT = 8_000
_UNPACKED_LIMIT = 100_000
_ALPHABET = "0123456789abcdefghijklmnopqrstuv"
_CHECK_BYTES = 4
_DAMAGED = "This link is damaged, most likely cut short. Ask for it again."

# Part of format 1: deflate starts out knowing these, which keeps links short. Never edit it.
_PHRASES = (
    b'"gear":{"weapons":{"shields":{"missiles":{"like":"damage":"1d8","reach":"speed":"slots":'
    b'"version":1,"inventory":[{"condition":{"stats":{"int":"wis":"cha":"wil":"hp":"wounds":{'
    b'"legs":"arms":"torso","head","call":"best","skill":"missile":"longbow","crossbow","pole",'
    b'"approach":"distance":"first":"defense":{"dice":"sunder":"never","short-sword","rapier",'
    b'"long-sword","bludgeon","polearm","axe","knife","minor","great","heavy","large","small",'
    b'{"system":"injury","rulings":{"double-skill":"plus-two","disadvantage":"reroll-pool",'
    b'"hampering":"both","temporary":"until-rest","called-armor":"ignored","moving-wound":'
    b'"lowest-die","ranks":"reach-replaces-speed"},{"system":"parry","rulings":{"parry-refresh":'
    b'"rest","modifiers":"bx","criticals":"confirm","minimum-damage":"zero","death-save":'
    b'"line-first","after-save":"fight-on","buckler":"no-sunder","bludgeon-half":"ignore-less",'
    b'"rapier-shield":"zero"},"a":{"name":"level":2,"str":13,"dex":12,"con":11,"weapon":'
    b'"medium-sword","armor":"light","shield":"medium"},"b":{"name":true,'
)


def pack(kind: str, document: Json) -> str:
    """The end of an address, `#kind=TOKEN`, that holds `document`."""
    written = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    text = written.encode(errors="backslashreplace")  # Half an emoji becomes JSON's own escape.
    deflater = zlib.compressobj(9, wbits=-15, zdict=_PHRASES)
    body = deflater.compress(text) + deflater.flush()
    packed = _checksum(kind, body) + body
    # The leading 1 keeps zero bytes at the front from vanishing.
    number, digits = int.from_bytes(b"\1" + packed), []
    while number:
        digits.append(_ALPHABET[number & 31])
        number >>= 5
    if len(digits) > LINK_LIMIT or len(text) > _UNPACKED_LIMIT:
        raise InputError(f"This is too much for a link, whose limit is {LINK_LIMIT:,} characters.")
    return f"#{kind}={_VERSIONS.get(kind, '1')}{''.join(reversed(digits))}"


def is_kind(kind: str, address: str) -> bool:
    return any(kind + equals in address.lower() for equals in ("=", "%3d"))


def unpack(kind: str, address: object) -> object:
    """The document in an address, whatever punctuation a chat app has left after it."""
    if not isinstance(address, str):
        raise InputError(f"{shown(address)} isn't a link.", "address")
    if len(address) > 2 * LINK_LIMIT:
        raise InputError(f"This link is longer than the limit of {LINK_LIMIT:,} characters.")
    found = re.search(rf"{kind}(?:=|%3d)([0-9])([0-9a-z]+)", address.lower())
    if not found:
        raise InputError(_DAMAGED)
    if found[1] > _VERSIONS.get(kind, "1"):
        raise InputError("This link is damaged, or needs a newer release of the site than this.")
    try:
        number = int(found[2], len(_ALPHABET))
        packed = number.to_bytes((number.bit_length() + 7) // 8)
        check, body = packed[1 : 1 + _CHECK_BYTES], packed[1 + _CHECK_BYTES :]
        inflater = zlib.decompressobj(wbits=-15, zdict=_PHRASES)
        text = inflater.decompress(body, _UNPACKED_LIMIT)
    except (ValueError, zlib.error):
        raise InputError(_DAMAGED) from None
    if found[1] == "0" or check != _checksum(kind, body) or not inflater.eof:
        raise InputError(_DAMAGED)
    return load_json(text.decode(errors="replace"))


def _checksum(kind: str, body: bytes) -> bytes:
    return binascii.crc32(kind.encode() + body).to_bytes(_CHECK_BYTES)
