package orderandchaos.discord.interaction;

import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.interactions.Interaction;
import orderandchaos.discord.text.Refusals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.visibility.VisibleChannels;
import org.jspecify.annotations.Nullable;

/** A command or a click: who made it, where, and the way to answer. */
public abstract sealed class Call permits Invocation, Press {
    private final Interaction interaction;

    private final Reply reply;
    private final Faults faults;

    Call(Interaction interaction, Reply reply, Faults faults) {
        this.interaction = interaction;
        this.reply = reply;
        this.faults = faults;
    }

    /** What the log calls it. */
    abstract String name();

    static Person person(User user, @Nullable Member member, @Nullable Locale language) {
        return new Person(
                user.getIdLong(), user.getEffectiveName(), member == null ? null : member.getNickname(), language);
    }

    public Person person() {
        return person(
                interaction.getUser(), interaction.getMember(), reply.origin().userLanguage());
    }

    public long userId() {
        return interaction.getUser().getIdLong();
    }

    public Place place() {
        return reply.origin().place();
    }

    /** The channels that the user is known to be able to read. */
    public VisibleChannels visible() {
        return member().filter(member -> !member.isDetached())
                .map(member -> ChannelVisibility.of(member, place()))
                .orElseGet(() -> VisibleChannels.onlyOf(place()));
    }

    /** The channels that everyone here is known to be able to read. A public answer tells of no others. */
    public VisibleChannels visibleToAll() {
        return server().map(server -> ChannelVisibility.sharedIn(server, place()))
                .orElseGet(() -> VisibleChannels.onlyOf(place()));
    }

    /** The server, if the bot is in it. */
    public Optional<Guild> server() {
        return Optional.ofNullable(interaction.getGuild()).filter(server -> !server.isDetached());
    }

    /** The new message that will answer this call. */
    public MessageRef answer(boolean hidden) {
        return reply.ref(0, hidden);
    }

    public Reply reply() {
        return reply;
    }

    /** The wording of a private answer. */
    public Wording words() {
        return reply.words(true);
    }

    /** The wording of an answer that the whole channel sees. */
    public Wording sharedWords() {
        return reply.words(false);
    }

    /** The caller with their roles, in a server. */
    public Optional<Member> member() {
        return Optional.ofNullable(interaction.getMember());
    }

    public boolean managesServer() {
        return reply.origin().managesServer();
    }

    public boolean hasRole(long roleId) {
        return reply.origin().hasRole(roleId);
    }

    /** What to tell the user if the bot lacks a permission that a public game needs here. */
    public Optional<String> missingPermission() {
        return reply.origin().missingForGames(words());
    }

    /** The same for pictures and other files. */
    public Optional<String> missingFilePermission() {
        return reply.origin().missingForFiles(words());
    }

    /** What to tell the user if nobody else could see a message here. */
    public Optional<String> missingAudience() {
        return reply.origin().missingAudience(words());
    }

    /** Answers privately. */
    public void tell(String text) {
        tell(View.note(text));
    }

    public void tell(View view) {
        reply.sendOrLog(view, true);
    }

    public void refuse(Refusal refusal) {
        tell(Refusals.view(words(), refusal));
    }

    /** Goes on if a public game would work here, and otherwise names the missing permission. */
    public void ifPermitted(Runnable next) {
        missingPermission().ifPresentOrElse(this::tell, next);
    }

    /** Goes on with a result, or tells the user why it was refused. */
    public <T> void onSuccess(Result<T> result, Consumer<T> next) {
        result.handle(next, this::refuse);
    }

    /** Goes on once slow work is done, or tells the user that it has failed. */
    public <T> void whenDone(CompletableFuture<T> work, Consumer<T> next) {
        if (!work.isDone()) {
            reply.defer();
        }
        Futures.always(work.thenAccept(next), failure -> {
            if (failure != null) {
                fail(failure);
            }
        });
    }

    /**
     * Tells the user of a failure. A click is first deferred as an update, so that its token goes on standing for the
     * clicked message: it may already be stored as the way to edit that board.
     */
    void fail(Throwable failure) {
        if (this instanceof Press && !(failure instanceof ComponentId.UnknownException)) {
            reply.defer();
        }
        tell(excuse(failure));
    }

    /** What to show the user in place of an answer. */
    public View excuse(Throwable failure) {
        return faults.explain(words(), name(), failure);
    }
}
