package orderandchaos.discord.admin;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;

/**
 * The pages of {@code /admin}. To put controls on one, {@link #add} a part while the bot is wired. Their ids name the
 * feature's own {@code Controls}, which check {@link #managedServer} and answer with a {@link #page}.
 */
public final class AdminPanel {
    public enum AdminPage {
        GAMES,
        EVENTS,
        CORRECTIONS,
        /** Reached from the Events page, since a phone has room for three tabs. */
        ROLES
    }

    /** A few lines and controls, drawn for the manager who calls. A page has room for 33 components in all. */
    @FunctionalInterface
    public interface Part {
        List<ContainerChildComponent> draw(Call call);
    }

    private final Map<AdminPage, List<Part>> parts = new EnumMap<>(AdminPage.class);

    /** Adds a part at the foot of a page. */
    public void add(AdminPage page, Part part) {
        partsOf(page).add(part);
    }

    /** A page, under lines that say what has just been done. */
    public View page(Call call, AdminPage page, String... news) {
        Wording words = call.words();
        List<ContainerChildComponent> body = new ArrayList<>(List.of(TextDisplay.of(words.of("admin.heading", page))));
        parts.getOrDefault(page, List.of()).forEach(part -> body.addAll(part.draw(call)));

        List<MessageTopLevelComponent> message = new ArrayList<>();
        Stream.of(news).map(TextDisplay::of).forEach(message::add);
        message.add(Container.of(body));
        message.add(
                page == AdminPage.ROLES
                        ? ActionRow.of(buttonTo(AdminPage.EVENTS, words.of("admin.back")))
                        : tabs(words, page));
        return View.of(message);
    }

    /** A button that leads to a page, such as Back or Cancel. */
    public static Button buttonTo(AdminPage page, String label) {
        return Button.secondary(ComponentId.write(AdminView.FEATURE, "page", page), label);
    }

    /** The caller's server, if they manage it. A panel can outlast its reader's role, so every press checks this. */
    public static Result<Long> managedServer(Call call) {
        return call.managesServer() ? Result.ok(call.place().serverId()) : Result.refused(Because.NOT_A_MANAGER);
    }

    void addAtHead(AdminPage page, Part part) {
        partsOf(page).add(0, part);
    }

    private static ActionRow tabs(Wording words, AdminPage shown) {
        return ActionRow.of(Stream.of(AdminPage.GAMES, AdminPage.EVENTS, AdminPage.CORRECTIONS)
                .map(tab -> buttonTo(tab, words.of("admin.tab", tab))
                        .withStyle(tab == shown ? ButtonStyle.PRIMARY : ButtonStyle.SECONDARY))
                .toList());
    }

    private List<Part> partsOf(AdminPage page) {
        return parts.computeIfAbsent(page, any -> new ArrayList<>());
    }
}
