package orderandchaos.discord.tournament;

import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Wording;

/** The buttons by which other features' messages lead to a tournament. */
public final class TournamentLinks {
    private TournamentLinks() {}

    /** Opens its table or bracket privately. */
    public static Button standings(Wording words, long tournamentId) {
        return Button.secondary(
                ComponentId.write(TournamentControls.FEATURE, "standings", tournamentId),
                words.of("tournament.button.standings"));
    }
}
