def current_seat(position):
    """Of a position or a game in which seats move in turn; None once it is over."""
    return next(iter(position.to_move), None)
