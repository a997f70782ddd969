"""Ports for programs that must be told one, or that keep theirs across a restart."""

import socket

_reservations: list[socket.socket] = []


def reserved_port() -> int:
    """A port on loopback that the kernel gives to no other test, and that refuses connections until it is taken.

    A program takes it as servers usually do, with SO_REUSEADDR.
    """
    reservation = socket.socket()
    reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    reservation.bind(("127.0.0.1", 0))
    _reservations.append(reservation)
    return reservation.getsockname()[1]
