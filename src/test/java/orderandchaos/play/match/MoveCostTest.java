package orderandchaos.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Game;
import orderandchaos.play.grid.Gesture;
import orderandchaos.rules.Notation;
import org.junit.jupiter.api.Test;

/** Notes every statement that reaches SQLite. */
class MoveCostTest extends WithMatches {
    private final List<String> statements = new CopyOnWriteArrayList<>();

    @Test
    void aMoveInEitherGameOfAMatchRunsTheSameStatementsAsAnyOther() {
        List<String> single = costOfAMove(game(ann, bob));
        Game first = match(ann, bob);

        assertThat(single).anyMatch(sql -> sql.startsWith("UPDATE game"));
        assertThat(costOfAMove(first)).isEqualTo(single);
        ok(games.resign(bob.userId(), first.id()));
        assertThat(costOfAMove(second(first))).isEqualTo(single);
    }

    /** A click that makes a move, with all that it reads to draw the board. */
    private List<String> costOfAMove(Game game) {
        Game now = play(game, "a1X b3O");
        Click click = click(now.awaits(ann.userId()) ? ann : bob, now);
        statements.clear();
        ok(games.gesture(click, new Gesture.Put(Notation.move("c5X"))));
        return List.copyOf(statements);
    }

    @Override
    protected Connection watch(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, values) -> {
                    Object answer = method.invoke(connection, values);
                    return answer instanceof PreparedStatement statement
                            ? watch(statement, (String) values[0])
                            : answer;
                });
    }

    private Object watch(PreparedStatement statement, String sql) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {PreparedStatement.class}, (proxy, method, values) -> {
                    if (method.getName().startsWith("execute")) {
                        statements.add(sql);
                    }
                    return method.invoke(statement, values);
                });
    }
}
