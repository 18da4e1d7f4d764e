from dicehall.engine.event_models import NarrationContext, SeatEventModel


class ExtraRoll(SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} earns an extra roll."


class Penalty(SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} takes a penalty and will miss a turn."


class TurnSkipped(SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} misses this turn."


class Out(SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} is out."


class Completed(SeatEventModel):
    rank: int

    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} finished with rank {self.rank}."
