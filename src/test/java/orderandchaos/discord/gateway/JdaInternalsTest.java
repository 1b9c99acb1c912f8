package orderandchaos.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import net.dv8tion.jda.api.JDAInfo;
import org.junit.jupiter.api.Test;

class JdaInternalsTest {
    @Test
    void itWasCheckedAgainstThisVersionOfJda() {
        assertThat(JDAInfo.VERSION)
                .as(
                        "After an upgrade, check JdaInternals and run OriginTest; from 6.7 on, JDA handles hidden channels itself")
                .startsWith("6.5.0");
    }
}
