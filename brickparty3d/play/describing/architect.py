"""Lets a person be the architect of a computer, in a game of teams."""

from brickparty3d.play.architect.person import PersonArchitect
from brickparty3d.play.describing.conversation import DONE_KEY, Conversation
from brickparty3d.play.describing.examples import examples_for
from brickparty3d.play.services import Services
from brickparty3d.protocol.actions import Describe, Done
from brickparty3d.protocol.chat import Chat
from brickparty3d.protocol.refusal import Refusal
from brickparty3d.protocol.seat import SeatHandle
from brickparty3d.protocol.views import PartyView, Phase
from brickparty3d.scene.motion import Moment
from brickparty3d.text.catalogue import tr
from brickparty3d.ui.bindings import key_label
from brickparty3d.ui.events import Event, Key
from brickparty3d.ui.sounds import Sound
from brickparty3d.ui.widgets.buttons import Choice


class TypingArchitect(PersonArchitect):
    """Chooses a card as any architect does. Its call of done waits for the builder's last brick."""

    def __init__(self, services: Services, handle: SeatHandle[PartyView]) -> None:
        super().__init__(handle, services.nav, services.speaker)
        self.conversation = Conversation(services, self.chat, self._describe)
        self._waits_to_call = False

    def chat(self) -> Chat:
        return self.view.own_team.chat or Chat()

    @property
    def is_typing(self) -> bool:
        return self.view.phase is not Phase.ROLES and not self.view.own_team.is_finished

    def handle(self, event: Event) -> bool:
        is_done_key = isinstance(event, Key) and event.name == DONE_KEY
        if is_done_key and self.view.own_team.grace:
            self._take_back()
        elif not self.is_typing:
            return super().handle(event)
        elif is_done_key:
            self._call_done()
        else:
            return self.conversation.handle(event)
        return True

    def update(self, moment: Moment) -> None:
        self.conversation.examples = examples_for(self.view.card)
        self.conversation.update(moment)
        chat = self.chat()
        if self._waits_to_call and chat.resting:
            self._waits_to_call = False
            # A question or some trouble has to be read first.
            if self.is_typing and not chat.trouble and not chat.answers:
                self.act(Done(), Sound.DONE)

    def _main_choice(self, small: bool) -> Choice | None:
        if not self.is_typing:
            return super()._main_choice(small)
        if self._waits_to_call:
            return Choice("keep-going", tr("Finishing…"), self._call_done, key=key_label(DONE_KEY))
        act = self._call_done if self.chat().lines else None
        return Choice("done", tr("Done!"), act, primary=True, key=key_label(DONE_KEY))

    def _describe(self, message: Describe) -> Refusal | None:
        self._waits_to_call = False
        return self._handle.act(message)

    def _call_done(self) -> None:
        """Send what is still in the field, and call done once that is built. Again, don't."""
        if self._waits_to_call:
            self._waits_to_call = False
            return
        if self.conversation.talk.finish(self._call_done):
            return
        if self.conversation.field.text:
            self.conversation.send()
        if self.chat().resting:
            self.act(Done(), Sound.DONE)
        else:
            self._waits_to_call = True
