// A student's solution to the Warcraft exercise. Its argument names a mistake to make, if any.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <unistd.h>
#include <vector>

enum Kind { DRAGON, NINJA, ICEMAN, LION, WOLF };
const char *const KINDS[] = {"dragon", "ninja", "iceman", "lion", "wolf"};
const char *const SIDES[] = {"red", "blue"};
const Kind ORDER[2][5] = {{ICEMAN, LION, WOLF, NINJA, DRAGON}, {LION, DRAGON, NINJA, ICEMAN, WOLF}};

std::string mistake;
bool bug(const char *name) { return mistake == name; }

struct Warrior {
    std::string name;
    Kind kind;
    int health, force, sword, arrows, bomb, steps, loyalty;
    double morale;
};

struct Place {
    std::optional<Warrior> of[2];
    int elements = 0, flag = -1, streak = -1;
};

int cities, arrow, loss, healths[5], forces[5], stock[2], built[2], now;
std::vector<Place> places;

#define SAY(format, ...) std::printf("%03d:%02d " format "\n", now / 60, now % 60, __VA_ARGS__)

int home(int side) { return side ? cities + 1 : 0; }
int ahead(int side, int at) { return side ? at - 1 : at + 1; }

void arm(Warrior &w, int code) {
    if (code == 0)
        w.sword = w.force / 5;
    if (code == 1)
        w.bomb = 1;
    if (code == 2)
        w.arrows = 3;
}

void build(int side) {
    Kind kind = ORDER[side][built[side] % 5];
    if (stock[side] < healths[kind])
        return;
    stock[side] -= healths[kind];
    int n = ++built[side];
    std::string name = std::string(SIDES[side]) + " " + KINDS[kind] + " " + std::to_string(n);
    Warrior w{name,
              kind,
              healths[kind],
              forces[kind],
              0,
              0,
              0,
              0,
              stock[side],
              1.0 * stock[side] / healths[kind]};
    if (kind <= ICEMAN)
        arm(w, n % 3);
    if (kind == NINJA)
        arm(w, (n + 1) % 3);
    SAY("%s born", name.c_str());
    double shown =
        bug("rounding") ? std::round(w.morale * 100) / 100 : std::nextafter(w.morale, 1e9);
    if (kind == DRAGON)
        std::printf("Its morale is %.2f\n",
                    std::fmod(w.morale * 8, 2) == 1 || bug("rounding") ? shown : w.morale);
    if (kind == LION)
        std::printf("Its loyalty is %d\n", w.loyalty);
    places[home(side)].of[side] = w;
}

void desert(int at, int side) {
    auto &w = places[at].of[side];
    if (w->kind != LION || w->loyalty > 0 || at == home(!side))
        return;
    if (bug("loyal-at-home") && at == home(side))
        return;
    SAY("%s ran away", w->name.c_str());
    w.reset();
}

bool march() {
    std::vector<Place> old = places;
    bool taken = false;
    for (int at = 0; at <= cities + 1; at++) {
        for (int side : {0, 1}) {
            bool goal = at == home(!side);
            auto &w = places[at].of[side];
            std::optional<Warrior> comer =
                at == home(side) ? std::nullopt : old[ahead(!side, at)].of[side];
            if (comer || !goal)
                w = comer;
            if (!comer)
                continue;
            if (w->kind == ICEMAN && ++w->steps % 2 == 0) {
                w->health = std::max(1, w->health - 9);
                w->force += 20;
                if (bug("sword-grows") && w->sword)
                    w->sword = w->force / 5;
            }
            std::string to = goal ? std::string("reached ") + SIDES[!side] + " headquarter"
                                  : "marched to city " + std::to_string(at);
            SAY("%s %s with %d elements and force %d", w->name.c_str(), to.c_str(), w->health,
                w->force);
            if (goal && old[at].of[side] && !(bug("one-capture") && taken)) {
                SAY("%s headquarter was taken", SIDES[!side]);
                taken = true;
            }
        }
    }
    return taken;
}

int earn(int at, int side) {
    int elements = places[at].elements;
    places[at].elements = 0;
    if (now % 60 == 40 || !bug("silent-collecting"))
        SAY("%s earned %d elements for his headquarter", places[at].of[side]->name.c_str(),
            elements);
    return elements;
}

void shoot(int at, int side) {
    Warrior &w = *places[at].of[side];
    int next = ahead(side, at);
    if (!w.arrows || next < 1 || next > cities || !places[next].of[!side])
        return;
    if (bug("dead-cannot-shoot") && w.health <= 0)
        return;
    Warrior &enemy = *places[next].of[!side];
    w.arrows--;
    enemy.health -= arrow;
    SAY("%s shot%s", w.name.c_str(), enemy.health > 0 ? "" : (" and killed " + enemy.name).c_str());
}

int attacker(int at) { return places[at].flag >= 0 ? places[at].flag : at % 2 == 0; }

void bomb(int at) {
    Place &city = places[at];
    int side = attacker(at);
    Warrior &a = *city.of[side], &d = *city.of[!side];
    if ((a.health <= 0 || d.health <= 0) && !bug("bomb-on-a-body"))
        return;
    bool falls = a.force + a.sword >= d.health;
    int blow = d.force / 2 + (bug("forecast-halves-sword") ? d.sword / 2 : d.sword);
    bool avenged = !falls && (d.kind != NINJA || bug("fears-a-ninja")) && blow >= a.health;
    if (!(falls && d.bomb) && !(avenged && a.bomb))
        return;
    SAY("%s used a bomb and killed %s", (falls ? d : a).name.c_str(), (falls ? a : d).name.c_str());
    city.of[0] = city.of[1] = std::nullopt;
    if (bug("bomb-ends-streak"))
        city.streak = -1;
}

void wear(Warrior &w) { w.sword = w.sword * 4 / 5; }

void exchange(int at, Warrior &a, Warrior &d) {
    SAY("%s attacked %s in city %d with %d elements and force %d", a.name.c_str(), d.name.c_str(),
        at, a.health, a.force);
    d.health -= a.force + a.sword;
    wear(a);
    if (d.health > 0 && d.kind != NINJA) {
        SAY("%s fought back against %s in city %d", d.name.c_str(), a.name.c_str(), at);
        a.health -= bug("half-sword") ? (d.force + d.sword) / 2 : d.force / 2 + d.sword;
        wear(d);
    } else if (bug("idle-sword-wears")) {
        wear(d);
    }
    for (Warrior *w : {&a, &d}) {
        if (w->health <= 0)
            SAY("%s was killed in city %d", w->name.c_str(), at);
    }
}

// Gives the winner, or -1.
int fight(int at, int booty[2]) {
    Place &city = places[at];
    int side = attacker(at), before[2] = {city.of[0]->health, city.of[1]->health};
    Warrior &a = *city.of[side], &d = *city.of[!side];
    if (a.health <= 0 && d.health <= 0) {
        if (bug("two-bodies-end-streak"))
            city.streak = -1;
        return -1;
    }
    bool walkover = a.health <= 0 || d.health <= 0;
    if (!walkover)
        exchange(at, a, d);
    if (walkover && bug("walkover-wears"))
        wear(a);
    int winner = d.health <= 0 ? side : a.health <= 0 ? !side : -1;
    for (int s : {0, 1}) {
        Warrior &w = *city.of[s];
        if (s == side || !bug("defender-keeps-morale"))
            w.morale += s == winner ? 0.2 : -0.2;
        if (s != winner && !(bug("ninja-costs-no-loyalty") && city.of[!s]->kind == NINJA))
            w.loyalty -= loss;
    }
    Warrior &loud = walkover && bug("any-walkover-yells") ? *city.of[winner] : a;
    bool is_bold = bug("yells-at-0.8") ? loud.morale >= 0.8 : loud.morale > 0.8;
    if (loud.kind == DRAGON && loud.health > 0 && is_bold)
        SAY("%s yelled in city %d", loud.name.c_str(), at);
    if (winner >= 0) {
        Warrior &w = *city.of[winner], &dead = *city.of[!winner];
        if (dead.kind == LION)
            w.health += bug("negative-gift") ? before[!winner] : std::max(0, before[!winner]);
        for (int Warrior::*weapon : {&Warrior::sword, &Warrior::arrows, &Warrior::bomb}) {
            bool wants = bug("wolf-swaps") ? dead.*weapon > w.*weapon : !(w.*weapon);
            if (w.kind == WOLF && wants)
                w.*weapon = dead.*weapon;
        }
        booty[winner] += earn(at, winner);
        if (city.streak == winner && city.flag != winner)
            SAY("%s flag raised in city %d", SIDES[city.flag = winner], at);
    }
    city.streak = winner;
    return winner;
}

void battles() {
    int booty[2] = {0, 0};
    std::vector<int> winners(cities + 2, -1);
    for (int at = 1; at <= cities; at++) {
        if (places[at].of[0] && places[at].of[1])
            winners[at] = fight(at, bug("booty-funds-rewards") ? stock : booty);
        for (auto &w : places[at].of) {
            if (w && w->health <= 0)
                w.reset();
        }
    }
    for (int side : {0, 1}) {
        for (int step = 1; step <= cities; step++) {
            int at = side != bug("rewards-from-home") ? step : cities + 1 - step;
            if (winners[at] != side || !places[at].of[side] || stock[side] < 8)
                continue;
            stock[side] -= 8;
            places[at].of[side]->health += 8;
        }
        stock[side] += booty[side];
    }
}

void report(const Warrior &w) {
    std::string held;
    if (w.arrows)
        held += ",arrow(" + std::to_string(w.arrows) + ")";
    if (w.bomb)
        held += ",bomb";
    if (w.sword)
        held += ",sword(" + std::to_string(w.sword) + ")";
    SAY("%s has %s", w.name.c_str(), held.empty() ? "no weapon" : held.c_str() + 1);
    if (w.kind != WOLF || !w.bomb)
        return;
    if (bug("crash")) {
        std::fputs("a wolf with a bomb\n", stderr);
        std::abort();
    }
    while (bug("endless"))
        std::puts("again");
    while (bug("hang"))
        pause();
}

void each_warrior(void (*act)(int, int)) {
    for (int at = 0; at <= cities + 1; at++) {
        for (int side : {0, 1}) {
            if (places[at].of[side])
                act(at, side);
        }
    }
}

// Whether the war goes on.
bool minute() {
    int m = now % 60;
    if (m == 10)
        return !march();
    if (m == 5)
        each_warrior(desert);
    if (m == 35)
        each_warrior(shoot);
    if (m == 40)
        battles();
    for (int at = 1; at <= cities; at++) {
        Place &city = places[at];
        if (m == 20)
            city.elements += 10;
        if (m == 30 && !city.of[0] != !city.of[1])
            stock[!city.of[0]] += earn(at, !city.of[0]);
        if (m == 38 && city.of[0] && city.of[1])
            bomb(at);
    }
    for (int side : {0, 1}) {
        if (m == 0)
            build(side);
        if (m == 50)
            SAY("%d elements in %s headquarter", stock[side], SIDES[side]);
        for (int at = 0; m == 55 && at <= cities + 1; at++) {
            if (places[at].of[side])
                report(*places[at].of[side]);
        }
    }
    return true;
}

int next() {
    int number;
    if (std::scanf("%d", &number) != 1)
        std::exit(1);
    return number;
}

int main(int count, char **arguments) {
    mistake = count > 1 ? arguments[1] : "";
    for (int cases = next(), number = 1; number <= cases; number++) {
        stock[0] = stock[1] = next();
        cities = next(), arrow = next(), loss = next();
        int last = next();
        for (int &health : healths)
            health = next();
        for (int &force : forces)
            force = next();
        if (!bug("left-over"))
            built[0] = built[1] = 0;
        places.assign(cities + 2, Place());
        std::printf(bug("heading") ? "Case%d:\n" : "Case %d:\n", number);
        for (now = 0; now <= last && minute();)
            now++;
    }
}
