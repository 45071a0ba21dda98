import { testRandomKills } from "./support/random-kills";

testRandomKills(4, 1);
testRandomKills(200, 2);
