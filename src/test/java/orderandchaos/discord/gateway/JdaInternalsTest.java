package orderandchaos.discord.gateway;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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

    @Test
    void noOtherClassUsesThem() {
        noClasses()
                .that()
                .haveNameNotMatching(JdaInternals.class.getName() + ".*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion.jda.internal..")
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("orderandchaos.discord"));
    }
}
