package orderandchaos.discord.admin;

import java.util.List;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.preferences.LanguageMenu;
import orderandchaos.play.player.Languages;

/** The choice of a server's language, on the Games page of {@code /admin}. */
public final class ServerLanguage implements Controls {
    private static final String FEATURE = "language";

    private final Languages languages;
    private final AdminPanel panel;

    public ServerLanguage(Languages languages, AdminPanel panel) {
        this.languages = languages;
        this.panel = panel;
        panel.add(
                AdminPage.GAMES,
                call -> List.of(
                        TextDisplay.of(call.words().of("admin.language")),
                        LanguageMenu.of(
                                ComponentId.write(FEATURE, "server"),
                                call.words().of("admin.language_auto"),
                                languages
                                        .of(call.userId(), call.place().serverId())
                                        .server())));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), serverId -> {
            languages.chooseForServer(serverId, LanguageMenu.chosen(press));
            press.replace(panel.page(press, AdminPage.GAMES));
        });
    }
}
