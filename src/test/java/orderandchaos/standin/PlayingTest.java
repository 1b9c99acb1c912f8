package orderandchaos.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.events.interaction.component.EntitySelectInteractionEvent;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.utils.FileUpload;
import org.junit.jupiter.api.Test;

class PlayingTest extends WithTinyBot {
    @Test
    void aMessageIsLiveAndASnapshotIsFrozen() {
        Message board = ann.in(general).command("play").message();
        Snapshot old = board.snapshot();

        assertThat(ann.click(board, "C3").text()).isEqualTo("ann used id:C3");
        assertThat(bob.choose(old, "Place O").text()).isEqualTo("bob used [O]");
        assertThat(bob.click(board, "Show").message()).isSameAs(board);
        bob.clickId(board, "forged");

        assertThat(old.text()).isEqualTo("new");
        assertThat(board.text()).isEqualTo("bob used forged");
        assertThat(board.history()).hasSize(5);
        assertThat(board.componentCount()).isEqualTo(40);
        assertThat(board.menu().selected()).containsExactly("X");
        assertThat(general.messages()).containsExactly(board);
        assertThat(discord.requests(Route.CALLBACK)).isEqualTo(5);
    }

    @Test
    void aFailureShowsTheMessageThatWasThere() {
        Message board = ann.in(general).command("play").message();
        discord.patience(Duration.ZERO);

        assertThatThrownBy(() -> ann.click(board, "Accept")).hasMessageContaining("[A1] [B1] [C1] [D1]");
        assertThatThrownBy(() -> ann.click(board, "Re")).hasMessageContaining("no single button");
        assertThatThrownBy(() -> ann.click(board, "Undo")).hasMessageContainingAll("disabled", "(Undo)");
        assertThatThrownBy(() -> board.awaitText("over")).hasMessageContaining("<v *Place X | Place O>");
    }

    @Test
    void optionsAndNamesReachTheBot() {
        club.nickname(bob.displayName("Bob"), "Bobby");
        bot.onCommand =
                event -> event.reply(event.getOption("opponent").getAsMember().getEffectiveName() + " "
                                + event.getOption("opponent").getAsUser().getEffectiveName() + " "
                                + event.getOption("opponent").getAsUser().isBot() + " "
                                + event.getOption("rated").getAsBoolean())
                        .queue();

        assertThat(ann.in(general)
                        .command("play", "opponent", bob, "rated", true)
                        .text())
                .isEqualTo("Bobby Bob false true");
        assertThat(ann.in(general)
                        .command("play", "opponent", discord.otherBot("hal"), "rated", false)
                        .text())
                .isEqualTo("hal hal true false");
        assertThat(ann.in(general).autocomplete("move", "cell", "c"))
                .extracting(Reply.Suggestion::value)
                .containsExactly("c1", "c2");
    }

    @Test
    void commandsAreCheckedAgainstTheirDefinitions() {
        Visitor here = ann.in(general);
        assertThatThrownBy(() -> here.command("dance")).hasMessageContaining("[play, move, admin]");
        assertThatThrownBy(() -> here.command("play", "colour", "red")).hasMessageContaining("no option 'colour'");
        assertThatThrownBy(() -> here.command("play", "side", "left")).hasMessageContaining("only [order]");
        assertThatThrownBy(() -> here.command("play", "rated", "yes")).hasMessageContaining("does not fit");
        assertThatThrownBy(() -> here.command("move")).hasMessageContaining("needs cell");
        assertThatThrownBy(() -> here.command("admin allow")).hasMessageContaining("hidden from ann");
        assertThatThrownBy(() -> ann.in(discord.botDm(ann)).command("admin allow"))
                .hasMessageContaining("not offered");
        assertThatThrownBy(() ->
                        ann.in(discord.serverWithoutBot("Pub").channel("bar")).command("move", "cell", "a1"))
                .hasMessageContaining("no install");
    }

    @Test
    void subcommandsChannelsAndManagersReachTheBot() {
        club.manager(ann).showEveryCommand();
        bot.onCommand = event -> event.reply(event.getFullCommandName() + " "
                        + event.getOption("in").getAsChannel().getName() + " "
                        + event.getMember().hasPermission(Permission.MANAGE_SERVER))
                .addComponents(ActionRow.of(EntitySelectMenu.create("channels", EntitySelectMenu.SelectTarget.CHANNEL)
                        .build()))
                .queue();
        bot.onClick = event -> event.editMessage(((EntitySelectInteractionEvent) event)
                        .getValues()
                        .get(0)
                        .getAsMention())
                .queue();

        Reply byManager = ann.in(general).command("admin allow", "in", general);

        assertThat(byManager.text()).isEqualTo("admin allow general true");
        assertThat(bob.in(general).command("admin allow", "in", general).text()).endsWith("false");
        assertThat(ann.chooseChannels(byManager.message(), general).text()).isEqualTo(general.mention());
        assertThatThrownBy(() -> ann.in(general).command("admin")).hasMessageContaining("needs a subcommand");
    }

    @Test
    void aFollowUpFillsInADeferralAndKeepsItPrivate() {
        bot.onCommand = event -> event.deferReply(true)
                .flatMap(hook -> hook.sendMessage("first"))
                .flatMap(first -> event.getHook().sendMessage("second"))
                .queue();

        Reply reply = ann.in(general).command("play");

        assertThat(reply.text()).isEqualTo("first");
        assertThat(reply.message().isPrivateTo(ann)).isTrue();
        assertThat(reply.awaitFollowUp().text()).isEqualTo("second");
        assertThat(general.messagesSeenBy(bob)).containsExactly(reply.awaitFollowUp());
        assertThatThrownBy(() -> bob.clickId(reply.message(), "any")).hasMessageContaining("bob cannot see");
    }

    @Test
    void aDeferredUpdateIsShownByAnEditThroughAnyRoute() {
        Message board = ann.in(general).command("play").message();
        bot.onClick = event -> event.deferEdit()
                .flatMap(hook -> event.getChannel()
                        .editMessageComponentsById(board.id(), TinyBot.board("later"))
                        .useComponentsV2())
                .queue();

        assertThat(ann.click(board, "A1").text()).isEqualTo("later");
    }

    @Test
    void onlyNewMessagesPingAndOnlyWhomTheyAllow() {
        String both = ann.mention() + bob.mention();
        InteractionHook hook = hookIn(general);
        hook.editOriginalComponents(TextDisplay.of(both)).useComponentsV2().complete();
        hook.sendMessage(both).setAllowedMentions(List.of()).complete();
        hook.sendMessage(both).setSuppressedNotifications(true).complete();
        bot.onCommand = event ->
                event.deferReply().flatMap(later -> later.editOriginal(both)).queue();
        ann.in(general).command("play");
        assertThat(bob.pings()).isEmpty();

        hook.sendMessage(both)
                .setAllowedMentions(List.of())
                .mentionUsers(bob.id())
                .complete();

        assertThat(bob.awaitPing(1).pinged()).containsExactly(bob);
        assertThat(bob.awaitPing(1).dump()).endsWith("@ann@bob");
        assertThat(ann.pings()).isEmpty();

        bot.channel(general).sendMessage("@everyone").complete();

        assertThat(ann.pings()).hasSize(1);
        assertBreach(Breach.Kind.MASS_PING);
    }

    @Test
    void filesKeepTheirBytesAndAltText() {
        byte[] bytes = new byte[4096];
        new Random(1).nextBytes(bytes);
        bot.onCommand = event -> event.replyComponents(
                        MediaGallery.of(MediaGalleryItem.fromFile(FileUpload.fromData(bytes, "end.png"))
                                .withDescription("Order won")),
                        FileDisplay.fromFile(FileUpload.fromData(new byte[] {1}, "moves.txt")))
                .useComponentsV2()
                .queue();

        Message result = ann.in(general).command("play").message();

        assertThat(result.files()).extracting(Attachment::name).containsExactly("end.png", "moves.txt");
        assertThat(result.files().get(0).bytes()).isEqualTo(bytes);
        assertThat(result.files().get(0).altText()).isEqualTo("Order won");

        bot.onClick = event -> event.editComponents(
                        TextDisplay.of(event.getMessage().getComponents().size() + " parts"))
                .useComponentsV2()
                .queue();
        assertThat(ann.clickId(result, "again").text()).isEqualTo("2 parts");
        assertThat(result.files()).isEmpty();
    }

    @Test
    void emojiAreUploadedListedUsedAndDeleted() {
        byte[] picture = {1, 2, 3};
        var tile = bot.jda().createApplicationEmoji("tile", Icon.from(picture)).complete();
        MessageChannel channel = bot.channel(general);
        channel.sendMessage(tile.getAsMention())
                .addComponents(ActionRow.of(Button.primary("id", tile)))
                .complete();

        assertThat(bot.jda().retrieveApplicationEmojis().complete()).containsExactly(tile);
        assertThat(discord.application().emoji().get(0).bytes()).isEqualTo(picture);
        assertRefused(bot.jda().createApplicationEmoji("tile", Icon.from(picture)), 50035);
        assertBreach(Breach.Kind.EMOJI);

        tile.delete().complete();

        assertRefused(channel.sendMessage(tile.getAsMention()), 50035);
        assertBreach(Breach.Kind.EMOJI);
    }

    @Test
    void theApplicationReportsItsSettings() {
        assertThat(bot.jda().retrieveApplicationInfo().complete().getIntegrationTypesConfig())
                .containsKey(IntegrationType.USER_INSTALL);

        discord.application().userInstall(false).interactionsEndpointUrl("https://example.invalid");

        var info = bot.jda().retrieveApplicationInfo().complete();
        assertThat(info.getIntegrationTypesConfig()).containsOnlyKeys(IntegrationType.GUILD_INSTALL);
        assertThat(info.getInteractionsEndpointUrl()).isEqualTo("https://example.invalid");
        assertThatThrownBy(() -> ann.in(general).command("play")).hasMessageContaining("never reached the bot");
    }

    @Test
    void callbacksCanDriveAGameWithoutHistory() {
        discord.keepHistory(false);
        Message board = ann.in(general).command("play").message();
        board.onChange(seen -> {
            if (seen.edits() < 100) {
                ann.startClick(seen, "A1");
            }
        });
        CompletableFuture<Snapshot> first = new CompletableFuture<>();

        ann.startClick(board, "A1").onShown(first::complete);

        board.await(seen -> seen.edits() == 100);
        assertThat(first.join().edits()).isEqualTo(1);
        assertThat(board.history()).hasSize(1);
    }
}
