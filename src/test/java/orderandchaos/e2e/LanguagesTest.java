package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.text.Wording;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which language a message is in. */
class LanguagesTest extends WithBot {
    @ParameterizedTest
    @CsvSource({"es-ES, es", "es-419, es", "pt-BR, pt-BR", "fr, fr", "de, de", "ja, en"})
    void aPrivateAnswerIsInItsReadersLanguage(String client, String language) {
        club.community("de");

        assertThat(ann.locale(client).in(general).command("history").text()).isEqualTo(in(language, "history.none"));
    }

    @Test
    void aPlayersOwnChoiceBeatsTheirDiscordAndIsForgottenWithThem() {
        Message panel = ann.locale("de").in(general).command("preferences").message();

        ann.choose(panel, "Français");

        assertThat(panel.text()).contains(in("fr", "preferences.title"));
        restart();
        assertThat(ann.in(general).command("history").text()).isEqualTo(in("fr", "history.none"));
        assertThat(languageOf(ann.in(general).command("play").message())).isEqualTo("fr");
        ann.clickId(panel, "1:privacy:forget");
        assertThat(rows("SELECT language, client_language FROM player")).containsExactly("null null");
    }

    @Test
    void aSharedBoardIsInTheLanguageThatItsPlayersShareOrElseInEnglish() {
        ann.locale("es-ES");
        bob.locale("es-419");
        cat.locale("fr");

        assertThat(languageOf(game(ann, bob, general))).isEqualTo("es");
        assertThat(languageOf(game(ann, cat, general))).isEqualTo("en");
    }

    @Test
    void playersInDifferentPlacesEachHaveTheirOwn() {
        String code = InviteTest.code(ann.in(general).command("invite").message());
        ann.locale("de").in(general).command("history");

        Message bobs = bob.locale("pt-BR")
                .in(discord.botDm(bob))
                .command("join", "code", code)
                .message();

        assertThat(languageOf(bobs)).isEqualTo("pt-BR");
        assertThat(languageOf(general.awaitMessage(message -> message.hasButton("C3"))))
                .isEqualTo("de");
    }

    @Test
    void theManagersChoiceComesFirstThenACommunitysOwnAndAMessageKeepsItsLanguage() {
        club.community("fr").manager(cat);
        Message older = game(ann.locale("de"), bob.locale("de"), general);
        Message panel = cat.in(general).command("admin").message();

        cat.choose(panel, "Español");

        Message newer = game(ann, bob, general);
        assertThat(languageOf(newer)).isEqualTo("es");
        assertThat(bob.click(newer, "C3").text()).isEqualTo(in("de", "refusal.not_your_turn"));
        ann.click(older, "C3");
        assertThat(older.text()).contains(in("fr", "board.marked", "C3"));
        cat.choose(panel, "auto");
        assertThat(languageOf(game(ann, bob, general))).isEqualTo("fr");
    }

    @Test
    void everyDescriptionAndChoiceIsRegisteredInEveryLanguage() {
        for (String name : discord.application().commandNames()) {
            JsonNode command = discord.application().command(name);
            assertThat(command.findParents("description").stream().flatMap(LanguagesTest::withOptions))
                    .allSatisfy(part -> assertTranslated(part.path("description_localizations")));
            command.findValues("choices")
                    .forEach(choices -> choices.forEach(choice -> {
                        if (choice.path("name").asText().length() > 1) {
                            assertTranslated(choice.path("name_localizations"));
                        }
                    }));
        }
    }

    @Test
    void aCommandIsMentionedByItsId() {
        String play = discord.application().command("play").get("id").asText();

        assertThat(ann.click(ann.in(general).command("help").message(), "Commands")
                        .text())
                .contains("</play:" + play + ">")
                .doesNotContain("`/");
    }

    private static Stream<JsonNode> withOptions(JsonNode part) {
        return Stream.concat(Stream.of(part), part.path("options").valueStream().flatMap(LanguagesTest::withOptions));
    }

    private static void assertTranslated(JsonNode texts) {
        assertThat(texts.fieldNames()).toIterable().contains("es-ES", "es-419", "pt-BR", "fr", "de");
    }

    private static String languageOf(Message board) {
        return Stream.of("en", "es", "pt-BR", "fr", "de")
                .filter(language -> board.text().contains(in(language, "board.either")))
                .collect(Collectors.joining(" "));
    }

    private static String in(String language, String key, Object... values) {
        return Wording.in(Locale.forLanguageTag(language)).of(key, values);
    }
}
