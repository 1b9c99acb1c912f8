package orderandchaos.discord.tournament;

import orderandchaos.discord.Couriers;
import orderandchaos.discord.Call;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.Workers;
import orderandchaos.play.Kept;
import orderandchaos.play.tournament.Notice;
import orderandchaos.play.tournament.Notices;
import orderandchaos.play.tournament.Tournament;

/** Posts the messages of tournaments and keeps them true. */
public final class TournamentMessages {
    private final Notices notices;
    private final Courier courier;

    public TournamentMessages(Notices notices, Couriers couriers) {
        this.notices = notices;
        this.courier = couriers.add("notice", notices.upkeep(), id -> notices.showing(id).map(this::drawing));
    }

    public void changed(long tournamentId) {
        notices.outdated(tournamentId).forEach(notice -> courier.redrawInTurn(notice.kept()));
    }

    /** Posts the private messages that are new, and leaves the rest alone, since a whole round checks in at once. */
    void askToWait(long tournamentId) {
        notices.outdated(tournamentId).stream()
                .map(Notice::kept)
                .filter(kept -> kept.post().hidden() && !kept.post().exists())
                .forEach(courier::redraw);
    }

    /** Shows what a call has changed, and answers it with the card if that is its own message. */
    void show(long tournamentId, Call call) {
        for (Notice notice : notices.outdated(tournamentId)) {
            if (notice.kind() == Notice.Kind.CARD
                    && call.reply().isFor(notice.kept().post())) {
                notices.showing(notice.kept().id()).ifPresent(card -> courier.show(drawing(card), call));
            } else {
                courier.redraw(notice.kept());
            }
        }
        if (call instanceof Press) {
            // Its token may be stored as the way to the card, so nothing else may become its first answer.
            call.reply().defer();
        }
    }

    private Courier.Drawing drawing(Notices.Showing showing) {
        Notice notice = showing.notice();
        Tournament tournament = showing.tournament();
        Kept kept = notice.kept();
        Wording words = Wording.in(kept.post().language());
        NoticeView view = new NoticeView(notice, tournament, new TournamentText(words, tournament));
        return switch (notice.kind()) {
            case CARD -> new Courier.Drawing(kept, Courier.Duty.SHOW, new CardView(words, tournament)::view);
            case OLD_CARD ->
                new Courier.Drawing(kept, Courier.Duty.EDIT, () -> View.note(words.of("tournament.moved")));
            // It may become a board at any moment, so it is not edited while its reader waits.
            case WAITING ->
                new Courier.Drawing(
                        kept, view.awaited().isPresent() ? Courier.Duty.POST : Courier.Duty.EDIT, view::waiting);
            case END -> new Courier.Drawing(kept, Courier.Duty.POST, view::end);
            case ROUND, RECALL, REMINDER -> {
                boolean current = !tournament.isOver()
                        && tournament.round() == notice.round()
                        && (notice.kind() != Notice.Kind.REMINDER
                                || !view.called().isEmpty());
                // A call changes only when its deadline moves.
                boolean moved = current && kept.version() > 0;
                Courier.Duty duty = moved && kept.post().exists() ? Courier.Duty.EDIT : Courier.Duty.POST;
                yield new Courier.Drawing(kept, current ? duty : Courier.Duty.NONE, view::call, outcome -> {
                    if (outcome != Courier.Outcome.DRAWN) {
                        notices.undelivered(notice, outcome != Courier.Outcome.FAILED);
                    } else if (moved && duty == Courier.Duty.POST) {
                        // An earlier try may have been found, with the earlier deadline.
                        notices.upkeep().find(kept.id()).ifPresent(courier::redrawInTurn);
                        return false;
                    }
                    return true;
                });
            }
        };
    }
}
