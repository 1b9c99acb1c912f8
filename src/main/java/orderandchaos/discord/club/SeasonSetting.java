package orderandchaos.discord.club;

import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.club.Cadence;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Seasons;
import orderandchaos.play.club.Titles;

/** Seasons in {@code /admin}: when they end, and a way to end one now. */
public record SeasonSetting(Seasons seasons, Titles titles, AdminPanel panel) implements AdminPanel.Part, Controls {
    private static final String FEATURE = "season";

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press).then(serverId -> act(press, serverId)), press::replace);
    }

    @Override
    public List<ContainerChildComponent> draw(Call call) {
        Wording words = call.words();
        Season season = seasons.running(call.place().serverId());
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(FEATURE, "cadence"));
        Stream.of(Cadence.values())
                .forEach(cadence -> menu.addOption(words.of("cadence", cadence), Choices.value(cadence)));
        return List.of(
                Section.of(
                        Button.secondary(
                                ComponentId.write(FEATURE, "ask", season.number()), words.of("season.button.end")),
                        TextDisplay.of(words.of("season.setting", season.number(), new ClubText(words).term(season)))),
                ActionRow.of(
                        menu.setDefaultValues(Choices.value(season.cadence())).build()));
    }

    private Result<View> act(Press press, long serverId) {
        Wording words = press.words();
        return switch (press.id().action()) {
            case "cadence" -> {
                seasons.plan(serverId, press.value(Cadence.class));
                yield Result.ok(panel.page(press, AdminPage.EVENTS));
            }
            case "ask" ->
                seasons.endable(serverId, press.id().integer(0))
                        .map(season -> View.note(
                                words.of("season.question", season.number()),
                                AdminPanel.buttonTo(AdminPage.EVENTS, words.of("button.cancel")),
                                Button.danger(
                                        ComponentId.write(FEATURE, "end", season.number(), season.startsAfter()),
                                        words.of("season.button.confirm", season.number()))));
            case "end" ->
                Result.ok(seasons.running(serverId))
                        .require(season -> !SeasonsCommand.isOfAnother(press.id(), season), Because.SEASON_OVER)
                        .then(any -> seasons.end(serverId, press.id().integer(0)))
                        .map(season -> panel.page(
                                press,
                                AdminPage.EVENTS,
                                words.of("season.done", season.number()),
                                new ClubText(words)
                                        .champions(
                                                titles.of(season).orElseThrow().holders())));
            default -> throw new ComponentId.UnknownException();
        };
    }
}
