package orderandchaos;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import orderandchaos.cli.Main;
import orderandchaos.db.Database;
import orderandchaos.discord.gateway.JdaInternals;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void importsRunOneWay() {
        LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name : List.of("rules", "rating", "engine", "picture", "db", "play", "discord", "app", "cli")) {
            layers = layers.layer(name).definedBy("orderandchaos." + name + "..");
        }
        layers.ensureAllClassesAreContainedInArchitecture()
                .whereLayer("rules")
                .mayNotAccessAnyLayer()
                .whereLayer("rating")
                .mayNotAccessAnyLayer()
                .whereLayer("engine")
                .mayOnlyAccessLayers("rules")
                .whereLayer("picture")
                .mayOnlyAccessLayers("rules")
                .whereLayer("db")
                .mayNotAccessAnyLayer()
                .whereLayer("play")
                .mayOnlyAccessLayers("rules", "rating", "engine", "db")
                .whereLayer("discord")
                .mayOnlyAccessLayers("rules", "rating", "engine", "picture", "db", "play")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("orderandchaos.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyDiscordUsesJda() {
        onlyIn("discord", "net.dv8tion..");
    }

    @Test
    void oneClassAloneUsesTheInternalsOfJda() {
        noClasses()
                .that()
                .haveNameNotMatching(JdaInternals.class.getName() + ".*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion.jda.internal..")
                .check(CODE);
    }

    @Test
    void onlyDbUsesTheDriver() {
        onlyIn("db", "java.sql..", "org.sqlite..", "org.flywaydb..");
    }

    @Test
    void onlyTablesRunSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("orderandchaos.db..")
                .and()
                .haveSimpleNameNotEndingWith("Table")
                .should()
                .callMethodWhere(target(owner(equivalentTo(Database.class)))
                        .and(target(nameMatching("update|each|list|first|ids|manyIds|count|inSlices"))))
                .check(CODE);
    }

    /** Nested classes may share one among themselves, since their owners tell them apart: {@code Ping.Kind}. */
    @Test
    void noClassSharesTheNameOfATopLevelOne() {
        List<String> topLevel = namesOf(JavaClass::isTopLevelClass);

        assertThat(topLevel).doesNotHaveDuplicates().doesNotContainAnyElementsOf(namesOf(JavaClass::isNestedClass));
    }

    @Test
    void playIsHandedItsClockAndThreads() {
        noClasses()
                .that()
                .resideInAPackage("orderandchaos.play..")
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class, Thread.class)
                .check(CODE);
    }

    private static List<String> namesOf(Predicate<JavaClass> kind) {
        return CODE.stream()
                .filter(kind)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info"))
                .toList();
    }

    private static void onlyIn(String layer, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage("orderandchaos." + layer + "..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(CODE);
    }
}
