package orderandchaos.discord.tournament;

import orderandchaos.discord.interaction.Call;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.visibility.VisibleChannels;

/** Which of a server's tournaments a caller may see. To them, any other does not exist. */
public record TournamentViewer(Call call, VisibleChannels visible, boolean organises) {
    public static TournamentViewer of(Call call, boolean organises) {
        return new TournamentViewer(call, call.visible(), organises);
    }

    /** It is seen by whoever can read its channel, by its players, and once that channel is deleted by organisers. */
    public boolean sees(Tournament tournament) {
        return tournament.serverId() == call.place().serverId()
                && (tournament.isHeldIn(visible) || playsIn(tournament) || (organises && hasNoChannel(tournament)));
    }

    Result<Tournament> ifSeen(Result<Tournament> found) {
        return found.require(this::sees, Because.UNKNOWN_TOURNAMENT);
    }

    private boolean playsIn(Tournament tournament) {
        return tournament
                .entrantOf(call.userId())
                .filter(entrant -> entrant.presence() != Entrant.Presence.REMOVED)
                .isPresent();
    }

    private boolean hasNoChannel(Tournament tournament) {
        long channelId = tournament.home().place().parentId();
        return call.server()
                .filter(server -> server.getGuildChannelById(channelId) == null)
                .isPresent();
    }
}
