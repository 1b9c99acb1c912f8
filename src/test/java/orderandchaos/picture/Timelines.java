package orderandchaos.picture;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

final class Timelines {
    private Timelines() {}

    static Timeline withoutDistances(List<Optional<Side>> winners, int current) {
        return new Timeline(winners, current, Collections.nCopies(winners.size(), new Timeline.Bounds(0, Cell.COUNT)));
    }
}
