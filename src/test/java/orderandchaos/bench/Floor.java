package orderandchaos.bench;

import java.util.List;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;

/** The least that any JDA bot does for a click: it answers with a board, here the one that was clicked. */
public final class Floor extends ListenerAdapter {
    private Floor() {}

    public static void main(String[] args) throws InterruptedException {
        RestAction.setPassContext(false);
        DefaultShardManagerBuilder.createLight(System.getenv("DISCORD_TOKEN"), List.of())
                .setRestConfig(new RestConfig().setBaseUrl(System.getenv("DISCORD_API_URL")))
                .addEventListeners(new Floor())
                .build()
                .getShardById(0)
                .awaitReady();
        System.err.println("Ready");
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent click) {
        click.editComponents(click.getMessage().getComponents())
                .useComponentsV2()
                .queue();
    }
}
