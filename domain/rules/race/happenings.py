from domain.rules.happenings import SeatHappening, Telling


class ExtraRoll(SeatHappening):
    def tell(self, telling: Telling) -> str:
        return f"{telling.name} earns an extra roll."


class Penalty(SeatHappening):
    def tell(self, telling: Telling) -> str:
        return f"{telling.name} takes a penalty and will miss a turn."


class TurnSkipped(SeatHappening):
    def tell(self, telling: Telling) -> str:
        return f"{telling.name} misses this turn."


class Out(SeatHappening):
    def tell(self, telling: Telling) -> str:
        return f"{telling.name} is out."


class Completed(SeatHappening):
    rank: int

    def tell(self, telling: Telling) -> str:
        return f"{telling.name} finished with rank {self.rank}."
