package orderandchaos.cli;

import java.util.List;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PuzzleStreaks;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.RatingChange;
import orderandchaos.play.game.Scorekeeper;

final class StandingsWiring {
    final Scorekeeper scorekeeper = new Scorekeeper() {
        @Override
        public void count(Game game) {}

        @Override
        public List<RatingChange> ratingChanges(long gameId) {
            return List.of();
        }
    };

    StandingsWiring(Base base) {}

    void addCommands(GameWiring game, LobbyWiring lobby, PuzzleStreaks streaks, PersonalData puzzles) {}
}
