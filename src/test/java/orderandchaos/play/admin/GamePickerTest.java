package orderandchaos.play.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import orderandchaos.play.game.Game;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamePickerTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 25, 26, 650, 651, 20_000})
    void everyGameIsWithinAFewChoices(int games) {
        List<Long> reached = new ArrayList<>();

        int depth = walk(1, games, reached);

        assertThat(reached).isEqualTo(numbers(1, games));
        assertThat(depth).isLessThanOrEqualTo(games <= 650 ? 2 : 4);
    }

    private static int walk(long lowest, long highest, List<Long> reached) {
        GamePicker picker = GamePicker.of(numbers(lowest, highest), GamePickerTest::game);
        assertThat(picker.newest().size()).isBetween(1, 25);
        assertThat(picker.older().size()).isLessThanOrEqualTo(25);
        picker.newest().forEach(game -> reached.add(game.id()));
        int deepest = 0;
        for (GamePicker.Run run : picker.older()) {
            deepest = Math.max(deepest, walk(run.first().id(), run.last().id(), reached));
        }
        return deepest + 1;
    }

    private static List<Long> numbers(long lowest, long highest) {
        return LongStream.iterate(highest, id -> id >= lowest, id -> id - 1)
                .boxed()
                .toList();
    }

    private static Game game(long id) {
        return new Game(id, null, 0, Instant.EPOCH, List.of(), 0, false, null);
    }
}
