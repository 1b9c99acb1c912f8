package orderandchaos.discord.interaction;

/** What the {@link Router} hands interactions to. A class may be both a command and its controls. */
public sealed interface Handler permits Command, Controls {}
