import { button, downloaded, drop, expectDeclared, openSeat, row, show, write } from "./election-support.ts";
import { expect, expectAccessible, expectFits, open, test } from "./support/index.ts";

/** Two fictional councils. Weir has not declared. */
const WARDS = `Council,Ward,Candidate,Party,Votes
Fenton,Mill,Ann Example,Lab,200
Fenton,Mill,Bo Sample,Con,100
Fenton,Weir,Cy Model,Con,
Fenton,Weir,Di Pattern,Lab,
Ashby,Abbey,Ed Specimen,Con,300
Ashby,Abbey,Flo Instance,Lab,100
`;
const MEMBERS = `Council,Party,Next election
Fenton,Con,2026
Fenton,Con,2026
Fenton,Green,2027
`;

test.beforeEach(({ page }) => open(page, "election"));

test("councils lead with their table, and a phoned-in ward decides control", async ({ page }) => {
  await drop(page, [write("wards.csv", WARDS)]);
  const council = (name: string) => page.locator(".council-table tr", { hasText: name });
  await expect(council("Fenton")).toContainText("Control not known");
  await drop(page, [write("councillors.csv", MEMBERS)]);
  await expect(council("Fenton")).toContainText("Lab needs one more");
  await expectAccessible(page);
  await expectFits(page);

  await show(page, "Corrections");
  await page.getByRole("combobox", { name: "Seat", exact: true }).fill("wei");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Cy Model (Con)")).toBeFocused();
  await page.keyboard.type("150\n160\n");
  await show(page, "Story");
  await expect(page.locator(".blog li").first()).toContainText("Lab gain Fenton from Con");
  await expect(page.locator(".blog li").first()).toContainText("Change of control");
});

test("a council opens on its wards, and its members can be typed in", async ({ page }) => {
  await drop(page, [write("wards.csv", WARDS)]);
  await page.getByRole("link", { name: "Ashby", exact: true }).click();
  await expect(row(page, "Abbey")).toContainText("Ed Specimen");
  await button(page, "Sitting members").click();
  await page.getByLabel("Party 1").fill("Labour");
  await page.getByLabel("Sitting 1").fill("3");
  await page.getByLabel("Up 1").fill("1");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.locator(".council-view .headline")).toHaveText("Lab hold Ashby");
  await expectFits(page);
  await page.reload();
  await expect(page.locator(".council-view .headline")).toHaveText("Lab hold Ashby");
});

test("reporters fill in a sheet that the desk follows", async ({ page }) => {
  await drop(page, [write("wards.csv", WARDS)]);
  await show(page, "Corrections");
  const sheet = await downloaded(page, "Sheet for reporters");
  await drop(page, [write("reporters-override.csv", sheet)]);
  await show(page, "Results");
  await expect(page.locator(".inputs")).toContainText("reporters-override.csv");
  write("reporters-override.csv", sheet.replace("Conservative Party,", "$&90").replace("Labour Party,", "$&95"));
  await expectDeclared(page, 3);
});

test("party lists are asked about, and each round is shown", async ({ page }) => {
  const lists = "Constituency,Party,Votes,Seats\nVale,Lab,900,3\nVale,Green,400,3\nVale,Con,100,3\n";
  await drop(page, [write("vale.csv", lists)]);
  await button(page, "Yes, share out the seats").click();
  const seat = await openSeat(page, "Vale");
  await expect(seat.locator(".takes")).toHaveText([
    "900 votes ÷ 1, takes the seat",
    /^450 votes ÷ 2/,
    /^400 votes ÷ 1/,
  ]);
  await expect(seat).toContainText("Green took the last seat, and Lab needed 301 more votes for it.");
  await expectAccessible(page);
  await expectFits(page);
});

test("a by-election is picked out of a whole general election", async ({ page }) => {
  const results = write("results.csv", "Constituency,Party,Votes\nAsh,Con,900\nAsh,Lab,700\n");
  await drop(page, [results, write("previous.csv", "Ash, 1200, L, 800, C\nElm, 900, C, 700, L\n")]);
  await button(page, "Yes, a by-election").click();
  await expect(page.locator(".headline")).toHaveText("Con gain Ash from Lab");
  await expect(page.locator(".seat-table tbody")).toHaveCount(1);
});
