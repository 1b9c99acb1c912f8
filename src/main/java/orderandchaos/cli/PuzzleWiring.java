package orderandchaos.cli;

import java.util.Map;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PuzzleStreaks;

final class PuzzleWiring {
    final PuzzleStreaks streaks = playerId -> new PuzzleStreaks.Streak(0, 0);
    final PersonalData personalData = new PersonalData() {
        @Override
        public Map<String, Object> export(long playerId) {
            return Map.of();
        }

        @Override
        public void forget(long playerId) {}
    };

    PuzzleWiring(Base base, GameWiring game) {}
}
