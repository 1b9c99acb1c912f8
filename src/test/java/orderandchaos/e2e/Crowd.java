package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import orderandchaos.standin.Visitor;

/** Players who do at random whatever their screens offer, impatiently and on old boards too. */
final class Crowd {
    private static final Pattern CODE = Pattern.compile("invite code is `([^`]+)`");
    private static final Set<String> RARE = Set.of("⋯", "Withdraw", "Decline", "Leave queue", "↩");
    private static final int MESSAGES_ON_SCREEN = 2;

    private record Member(User user, Channel channel, User friend) {}

    private final Random random;
    private final List<Member> members = new ArrayList<>();
    private final Map<User, Snapshot> lastSeen = new HashMap<>();

    /** Seats a pair of friends in every kind of place. */
    Crowd(Discord discord, Random random) {
        this.random = random;
        List<BiFunction<User, User, Channel>> places = List.of(
                (one, other) -> discord.server("Club").channel("general"),
                (one, other) -> discord.server("Club").channel("games"),
                (one, other) -> discord.server("Club").channel("games").thread("match"),
                (one, other) -> discord.server("School").channel("yard"),
                (one, other) -> discord.serverWithoutBot("Office").channel("lunch"),
                discord::friendDm,
                (one, other) -> discord.server("Club").voiceChat("lounge"),
                (one, other) -> discord.server("School").channel("yard").privateThread("corner"),
                (one, other) -> discord.server("School").unannouncedChannel("new"),
                (one, other) ->
                        discord.serverWithoutBot("Shop").installCommands().channel("till"),
                (one, other) -> discord.server("Pub").channel("bar"));
        for (BiFunction<User, User, Channel> place : places) {
            User one = discord.user("player" + members.size());
            User other = discord.user("player" + (members.size() + 1));
            members.add(new Member(one, place.apply(one, other), other));
            members.add(new Member(other, place.apply(one, other), one));
        }
    }

    /** Adds players who have no friend in particular. */
    void seat(List<User> users, Channel channel) {
        users.forEach(user -> members.add(new Member(user, channel, pick(users))));
    }

    /** Starts a game in each mode, and some matches on and off the ladder, with a spectator, so that no seed can miss one. */
    void startEveryMode() {
        Function<Integer, Visitor> typist =
                index -> members.get(index).user().in(members.get(index).channel());
        members.get(1).user().click(typist.apply(0).command("challenge").message(), "Accept");
        typist.apply(2).command("invite");
        typist.apply(8).command("join", "code", code().orElseThrow());
        typist.apply(4).command("quickmatch");
        typist.apply(6).command("quickmatch");
        typist.apply(10).command("play");
        typist.apply(9).command("passplay");
        for (int climber : List.of(3, 11)) {
            members.get(climber)
                    .user()
                    .click(typist.apply(climber).command("ladder").message(), "Play 🐣 Chick");
            typist.apply(climber).command("move", "cell", "c3", "symbol", "X");
        }
        for (int host : List.of(12, 14, 18)) {
            members.get(host + 1)
                    .user()
                    .click(
                            typist.apply(host)
                                    .command("challenge", "match", true)
                                    .message(),
                            "Accept");
        }
        for (Move move : Notation.game(WithBot.ORDER_WINS)) {
            // Sides are drawn, so both try, and one is refused.
            for (int player : List.of(12, 13)) {
                typist.apply(player)
                        .command(
                                "move",
                                "cell",
                                move.cell().name(),
                                "symbol",
                                move.symbol().name());
            }
        }
        members.get(2).user().click(typist.apply(2).command("watch").message(), "Watch 1");
    }

    /** Somebody does something, without waiting for the answer. */
    Reply act() {
        Member member = pick(members);
        List<Snapshot> screen = screen(member);
        if (screen.isEmpty() || random.nextInt(25) == 0) {
            return type(member);
        }
        Snapshot seen = random.nextInt(12) == 0 ? lastSeen.getOrDefault(member.user(), pick(screen)) : pick(screen);
        lastSeen.put(member.user(), seen);
        if (random.nextInt(150) == 0) {
            seen.message().delete();
        }
        Supplier<Reply> action = choice(member.user(), seen);
        Reply reply = action.get();
        return random.nextInt(8) == 0 ? action.get() : reply;
    }

    /** Everyone who can see the board presses something on it that changes nothing. */
    void touch(Message board) {
        Sighting.of(board.snapshot())
                .ifPresent(seen -> members.stream()
                        .filter(member ->
                                member.channel().messagesSeenBy(member.user()).contains(board))
                        .forEach(member -> member.user()
                                .clickId(board, ComponentId.write("game", "more", seen.gameId(), seen.revision()))));
    }

    /** The newest messages with something to press, and the very newest if it is a private question. */
    private static List<Snapshot> screen(Member member) {
        List<Message> all = member.channel().messagesSeenBy(member.user());
        List<Snapshot> screen = new ArrayList<>();
        for (int index = all.size() - 1; index >= 0 && screen.size() < MESSAGES_ON_SCREEN; index--) {
            Snapshot message = all.get(index).snapshot();
            if (message.json().contains("custom_id") && (index == all.size() - 1 || isAboutAGame(message))) {
                screen.add(message);
            }
        }
        return screen;
    }

    private static boolean isAboutAGame(Snapshot message) {
        return Stream.of("1:game:", "1:offer:", "1:ladder:", "1:watch:").anyMatch(message.json()::contains);
    }

    private Supplier<Reply> choice(User user, Snapshot seen) {
        Optional<Sighting> live = Sighting.of(seen).filter(board -> !board.over());
        if (live.isPresent() && random.nextInt(3) > 0) {
            String move = live.get().buttonFor(move(live.get().board()));
            return () -> user.startClickId(seen, move);
        }
        List<Snapshot.Button> buttons = seen.buttons().stream()
                .filter(button -> button.enabled() && !button.id().isEmpty())
                // The review of a random game is a long search, so the crowd types a quick one instead.
                .filter(button -> !button.id().startsWith("1:review:open:"))
                .toList();
        if (buttons.isEmpty() && seen.menus().isEmpty()) {
            return () -> user.in(seen.channel().wake()).startCommand("review", "moves", WithBot.QUICK_TO_REVIEW);
        }
        if (!seen.menus().isEmpty() && (buttons.isEmpty() || random.nextInt(10) == 0)) {
            String value = pick(seen.menu().values());
            return () -> user.startChoose(seen, value);
        }
        // The controls come last, and would otherwise be lost among the cells.
        List<Snapshot.Button> among =
                random.nextBoolean() ? buttons : buttons.subList(Math.max(0, buttons.size() - 4), buttons.size());
        Snapshot.Button first = pick(among);
        Snapshot.Button button = RARE.contains(first.label()) ? pick(among) : first;
        return () -> user.startClickId(seen, button.id());
    }

    /** Mostly fills the board with X from the top, so that games come to an end. */
    private Move move(Board board) {
        return random.nextInt(4) == 0
                ? pick(board.legalMoves())
                : board.legalMoves().get(0);
    }

    private Reply type(Member member) {
        Visitor typist = member.user().in(member.channel().wake());
        return switch (random.nextInt(14)) {
            case 0 -> typist.startCommand("challenge", "opponent", member.friend(), "clock", pick(List.of("1m", "5m")));
            case 1 ->
                typist.startCommand(
                        "challenge",
                        "clock",
                        pick(List.of("15m", "1d")),
                        "rated",
                        false,
                        "match",
                        random.nextBoolean());
            case 2 ->
                typist.startCommand(
                        "play",
                        "difficulty",
                        pick(List.of("easy", "medium")),
                        "side",
                        "random",
                        "private",
                        random.nextBoolean());
            case 3 -> typist.startCommand("passplay");
            case 4 -> typist.startCommand("quickmatch");
            case 5, 6 ->
                code().map(code -> typist.startCommand("join", "code", code))
                        .orElseGet(() -> typist.startCommand("invite", "match", random.nextBoolean()));
            case 7 -> typist.startCommand("move", "cell", pick(Cell.ALL).name(), "symbol", "O");
            case 8 -> typist.startCommand("challenge", "opponent", member.friend(), "match", random.nextBoolean());
            case 9 -> typist.startCommand("stats");
            case 10 -> typist.startCommand("ladder", "private", random.nextBoolean());
            case 11, 12 -> typist.startCommand("watch");
            default -> typist.startCommand("board");
        };
    }

    private Optional<String> code() {
        return members.stream()
                .flatMap(member -> member.channel().messagesSeenBy(member.user()).stream())
                .map(message -> CODE.matcher(message.snapshot().json()))
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .findFirst();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
