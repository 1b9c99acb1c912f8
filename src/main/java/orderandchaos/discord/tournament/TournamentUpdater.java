package orderandchaos.discord.tournament;

import java.util.Optional;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.redraw.MessageUpdaters;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.message.TrackedMessage;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentMessage;
import orderandchaos.play.tournament.TournamentMessages;

/** Posts the messages of tournaments and keeps them true. */
public final class TournamentUpdater {
    private final TournamentMessages messages;
    private final MessageUpdater updater;

    public TournamentUpdater(TournamentMessages messages, MessageUpdaters updaters) {
        this.messages = messages;
        this.updater = updaters.add(
                "notice", messages.redraws(), id -> messages.state(id).map(this::drawing));
    }

    public void changed(long tournamentId) {
        messages.outdated(tournamentId).forEach(message -> updater.queueRedraw(message.tracked()));
    }

    /** Posts the private messages that are new, and leaves the rest alone, since a whole round checks in at once. */
    void askToWait(long tournamentId) {
        messages.outdated(tournamentId).stream()
                .map(TournamentMessage::tracked)
                .filter(tracked -> tracked.ref().hidden() && !tracked.ref().exists())
                .forEach(updater::redraw);
    }

    /** Shows what a call has changed, and answers it with the card if that is its own message. */
    void show(long tournamentId, Call call) {
        for (TournamentMessage message : messages.outdated(tournamentId)) {
            if (message.kind() == TournamentMessage.Kind.CARD
                    && call.reply().isFor(message.tracked().ref())) {
                messages.state(message.tracked().id()).ifPresent(card -> updater.show(drawing(card), call));
            } else {
                updater.redraw(message.tracked());
            }
        }
        if (call instanceof Press) {
            // Its token may be stored as the way to the card, so nothing else may become its first answer.
            call.reply().defer();
        }
    }

    private MessageUpdater.Drawing drawing(TournamentMessages.State state) {
        TournamentMessage message = state.message();
        Tournament tournament = state.tournament();
        TrackedMessage tracked = message.tracked();
        Wording words = Wording.in(tracked.ref().language());
        TournamentText text = new TournamentText(words, tournament);
        CheckInView view = new CheckInView(message, tournament, text);
        NewsView news = new NewsView(message, tournament, text);
        return switch (message.kind()) {
            case CARD ->
                MessageUpdater.Drawing.of(tracked, MessageUpdater.Duty.SHOW, new CardView(words, tournament)::view);
            case OLD_CARD ->
                MessageUpdater.Drawing.of(
                        tracked, MessageUpdater.Duty.EDIT, () -> View.note(words.of("tournament.moved")));
            // It may become a board at any moment, so it is not edited while its reader waits.
            case WAITING ->
                MessageUpdater.Drawing.of(
                        tracked,
                        view.awaited().isPresent() ? MessageUpdater.Duty.POST : MessageUpdater.Duty.EDIT,
                        view::waiting);
            case STARTING -> once(tracked, news.starting());
            case OVERDUE -> once(tracked, news.overdue());
            case MISSED -> once(tracked, news.missed());
            case CORRECTION -> once(tracked, news.correction());
            case VOIDED -> once(tracked, news.voided());
            case END -> once(tracked, news.end());
            case ROUND, RECALL, REMINDER -> {
                boolean current = !tournament.isOver()
                        && tournament.round() == message.round()
                        && (message.kind() != TournamentMessage.Kind.REMINDER
                                || !view.called().isEmpty());
                // A call changes only when its deadline moves.
                boolean moved = current && tracked.version() > 0;
                MessageUpdater.Duty duty =
                        moved && tracked.ref().exists() ? MessageUpdater.Duty.EDIT : MessageUpdater.Duty.POST;
                yield new MessageUpdater.Drawing(
                        tracked,
                        current ? duty : MessageUpdater.Duty.NONE,
                        message.kind() == TournamentMessage.Kind.REMINDER ? view::reminder : view::call,
                        outcome -> {
                            if (outcome != MessageUpdater.DrawResult.DRAWN) {
                                messages.undelivered(message, outcome != MessageUpdater.DrawResult.FAILED);
                            } else if (moved && duty == MessageUpdater.Duty.POST) {
                                // An earlier try may have been found, with the earlier deadline.
                                messages.redraws().find(tracked.id()).ifPresent(updater::queueRedraw);
                                return false;
                            }
                            return true;
                        });
            }
        };
    }

    private static MessageUpdater.Drawing once(TrackedMessage tracked, Optional<View> news) {
        return MessageUpdater.Drawing.of(
                tracked, news.isPresent() ? MessageUpdater.Duty.POST : MessageUpdater.Duty.NONE, news::orElseThrow);
    }
}
