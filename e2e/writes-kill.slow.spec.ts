import { testRandomKills } from "./support/random-kills";

testRandomKills(200, 2);
