package orderandchaos.play;

import org.jspecify.annotations.Nullable;

/** Someone as Discord presents them. {@code nickname} is their name in the server at hand, if they have one. */
public record Person(long userId, String name, @Nullable String nickname) {}
