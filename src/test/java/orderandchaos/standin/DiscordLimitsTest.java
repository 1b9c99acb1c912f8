package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each limit lets the last good value through and catches the first bad one. */
class DiscordLimitsTest {
    private final Discord discord = Discord.start();
    private final RawRest rest = new RawRest(discord);
    private final String messages =
            "/channels/" + discord.server("Club").channel("general").id() + "/messages";

    @AfterEach
    void stop() {
        discord.close();
    }

    static Stream<Arguments> messages() {
        return Stream.of(
                limit(Breach.Kind.COMPONENT_COUNT, 40, n -> v2(times(n, i -> text(1)))),
                limit(
                        Breach.Kind.COMPONENT_COUNT,
                        5,
                        n -> "{'components':[" + times(n, i -> row(button("b" + i, "B"))) + "]}"),
                limit(Breach.Kind.LAYOUT, 5, n -> v2(row(times(n, i -> button("b" + i, "B"))))),
                limit(Breach.Kind.LAYOUT, 25, n -> menu("", times(n, i -> option("O", "v" + i)))),
                limit(Breach.Kind.LENGTH, 80, n -> v2(row(button("b", "x".repeat(n))))),
                limit(Breach.Kind.LENGTH, 100, n -> v2(row(button("x".repeat(n), "B")))),
                limit(Breach.Kind.LENGTH, 100, n -> menu("", option("x".repeat(n), "v"))),
                limit(Breach.Kind.LENGTH, 100, n -> menu("", option("O", "x".repeat(n)))),
                limit(Breach.Kind.LENGTH, 150, n -> menu("x".repeat(n), option("O", "v"))),
                limit(Breach.Kind.LENGTH, 2000, n -> v2(text(2000) + "," + text(n))),
                limit(Breach.Kind.LENGTH, 2000, n -> "{'content':'" + "x".repeat(n) + "'}"),
                limit(Breach.Kind.REPEATED_ID, 1, n -> v2(times(n, i -> row(button("same", "B"))))),
                limit(Breach.Kind.REPEATED_ID, 1, n -> menu("", times(n, i -> option("O", "same")))),
                arguments(Breach.Kind.LAYOUT, v2(row(button("b", "B"))), v2(button("b", "B"))),
                arguments(Breach.Kind.EMOJI, emojiButton("'name':'✖️'"), emojiButton("'name':'✕'")),
                arguments(Breach.Kind.EMOJI, emojiButton("'name':'1️⃣'"), emojiButton("'name':'1'")),
                arguments(Breach.Kind.EMOJI, emojiButton("'name':'🟦'"), emojiButton("'name':'tile','id':'5'")),
                arguments(Breach.Kind.V2_FLAG, v2(text(1)), "{'components':[" + text(1) + "]}"),
                arguments(Breach.Kind.EMPTY_MESSAGE, "{'content':'x'}", "{'content':' '}"),
                arguments(
                        Breach.Kind.ALT_TEXT,
                        gallery("https://example.invalid/a.png", "A"),
                        gallery("https://example.invalid/a.png", "")),
                arguments(Breach.Kind.ATTACHMENT, v2(text(1)), gallery("attachment://missing.png", "A")),
                arguments(
                        Breach.Kind.ALLOWED_MENTIONS,
                        "{'content':'x','allowed_mentions':{'parse':[],'users':['1']}}",
                        "{'content':'x','allowed_mentions':{'parse':['users'],'users':['1']}}"));
    }

    @ParameterizedTest(name = "{index} {0}")
    @MethodSource
    void messages(Breach.Kind kind, String good, String bad) {
        assertCaught(kind, "POST", messages, good, bad);
    }

    static Stream<String> badCommands() {
        String optional = "{'type':3,'name':'a','description':'d'}";
        return Stream.of(
                "{'name':'Play','description':'d'}",
                "{'name':'play','description':'" + "x".repeat(101) + "'}",
                command("") + "," + command(""),
                command(optional + ",{'type':3,'name':'b','description':'d','required':true}"),
                command(optional + ",{'type':1,'name':'b','description':'d'}"),
                command(
                        "{'type':3,'name':'a','description':'d','autocomplete':true,'choices':[{'name':'n','value':'v'}]}"),
                "{'name':'play','description':'d','integration_types':['0','1']}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource
    void badCommands(String bad) {
        discord.application().userInstall(false);

        assertCaught(
                Breach.Kind.COMMAND_DEFINITION,
                "PUT",
                "/applications/" + discord.application().id() + "/commands",
                "[" + command("") + "]",
                "[" + bad + "]");
    }

    @Test
    void channelRoutesTakeFiftyRequestsInAnySecond() {
        RateLimit limit = new RateLimit();
        long second = TimeUnit.SECONDS.toNanos(1);

        assertThat(IntStream.range(0, 60).filter(limit::admits).count()).isEqualTo(50);
        assertThat(limit.admits(second - 1)).isFalse();
        assertThat(limit.admits(second)).isTrue();
        assertThat(limit.admits(second)).isFalse();
    }

    @Test
    void aBurstGetsA429UnlessTheLimitIsOff() {
        BooleanSupplier limited = () -> rest.send("POST", messages, "{'content':'x'}") == 429;

        assertThat(IntStream.range(0, 5000).anyMatch(i -> limited.getAsBoolean()))
                .isTrue();
        discord.limitRate(false);
        assertThat(IntStream.range(0, 60).anyMatch(i -> limited.getAsBoolean())).isFalse();
    }

    @Test
    void aChannelTakesFivePostsInFiveSeconds() {
        ChannelLimit limit = new ChannelLimit();
        Instant start = Instant.EPOCH;

        assertThat(IntStream.range(0, 9).filter(any -> !limit.count(1, start).isExceeded()))
                .hasSize(5);
        assertThat(limit.count(2, start).isExceeded()).isFalse();
        assertThat(limit.count(1, start.plusMillis(4999)).isExceeded()).isTrue();
        assertThat(limit.count(1, start.plusSeconds(5)).isExceeded()).isFalse();
    }

    @Test
    void onATestsClockAnEleventhPingAtOnceIsABreach() {
        try (Discord still = Discord.start(Clock.fixed(Instant.now(), ZoneOffset.UTC))) {
            String path = "/channels/" + still.server("Club").channel("general").id() + "/messages";
            String ping = "{'content':'<@%1$d>','allowed_mentions':{'users':['%1$d']}}"
                    .formatted(still.user("ann").id());
            IntStream.range(0, 11).forEach(any -> new RawRest(still).send("POST", path, ping));

            assertThat(still.takeBreaches()).extracting(Breach::kind).containsExactly(Breach.Kind.CHANNEL_LIMIT);
        }
    }

    @Test
    void closingFailsOnABreach() {
        Discord other = Discord.start();
        new RawRest(other).send("GET", "/nowhere", "");

        assertThatThrownBy(other::close)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("GET /api/v10/nowhere");
    }

    private void assertCaught(Breach.Kind kind, String method, String path, String good, String bad) {
        assertThat(rest.send(method, path, good)).isEqualTo(200);
        discord.assertNoBreaches();
        assertThat(rest.send(method, path, bad)).isEqualTo(400);
        assertThat(discord.takeBreaches()).extracting(Breach::kind).containsExactly(kind);
    }

    private static Arguments limit(Breach.Kind kind, int most, IntFunction<String> message) {
        return arguments(kind, message.apply(most), message.apply(most + 1));
    }

    private static String times(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String v2(String components) {
        return "{'flags':32768,'components':[" + components + "]}";
    }

    private static String text(int length) {
        return "{'type':10,'content':'" + "x".repeat(length) + "'}";
    }

    private static String row(String components) {
        return "{'type':1,'components':[" + components + "]}";
    }

    private static String button(String id, String label) {
        return "{'type':2,'style':2,'custom_id':'" + id + "','label':'" + label + "'}";
    }

    private static String emojiButton(String emoji) {
        return v2(row("{'type':2,'style':2,'custom_id':'b','emoji':{" + emoji + "}}"));
    }

    private static String menu(String placeholder, String options) {
        return v2(row("{'type':3,'custom_id':'m','placeholder':'" + placeholder + "','options':[" + options + "]}"));
    }

    private static String option(String label, String value) {
        return "{'label':'" + label + "','value':'" + value + "'}";
    }

    private static String gallery(String url, String altText) {
        return v2("{'type':12,'items':[{'media':{'url':'" + url + "'},'description':'" + altText + "'}]}");
    }

    private static String command(String options) {
        return "{'name':'play','description':'d','options':[" + options + "]}";
    }
}
