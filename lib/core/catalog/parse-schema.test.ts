import { expect, test } from "vitest";
import { realData } from "@/testing/real-data";
import { createCatalog } from "./catalog";
import { parseSchema } from "./parse-schema";

const XML = `<?xml version="1.0"?>
<edmx:Edmx xmlns:edmx="e"><edmx:DataServices><Schema Namespace="Priority.OData">
  <EntityType Name="ORDERS">
    <Key><PropertyRef Name="ORDNAME"></PropertyRef><PropertyRef Name="CURDATE"/></Key>
    <Property Name="CURDATE" Type="Edm.DateTimeOffset">
      <Annotation Term="Priority.OData.DateType" String="Date"/>
      <Annotation Term="Priority.OData.Description" String="&#x5D9;&#x5D5;&#x5DD; &quot;1&quot;"/>
      <Annotation Term="Priority.OData.Mandatory" Bool="true"/>
    </Property>
    <Property Name="ORDNAME" Type="Edm.String" MaxLength="16">
      <Annotation Term="Priority.OData.Description" String="Contract"/>
      <Annotation Term="Org.OData.Core.V1.Permissions"><EnumMember>Org.OData.Core.V1.Permission/Read</EnumMember></Annotation>
    </Property>
    <Property Name="ZZ_RATE" Type="Edm.Decimal" Precision="9">
      <Annotation Term="Priority.OData.Description" String="{SPEC1.F}"/>
      <Annotation Term="Org.OData.Core.V1.Permissions" EnumMember="Org.OData.Core.V1.Permission/Read"/>
    </Property>
    <NavigationProperty Name="NOTE_SUBFORM" Type="Priority.OData.NOTE"/>
    <NavigationProperty Name="GONE_SUBFORM" Type="Collection(Priority.OData.GONE)"/>
  </EntityType>
  <EntityType Name="NOTE"><Property Name="TEXT" Type="Edm.String"/></EntityType>
  <EntityType Name="EMPTY"/>
  <EntityContainer Name="DefaultContainer"><EntitySet Name="ORDERS" EntityType="Priority.OData.ORDERS"/></EntityContainer>
</Schema></edmx:DataServices></edmx:Edmx>`;

const JSON_SCHEMA = JSON.stringify({
  $Version: "4.0",
  "Priority.OData": {
    Description: { $Kind: "Term" },
    ORDERS: {
      $Kind: "EntityType",
      $Key: ["ORDNAME", "CURDATE"],
      CURDATE: {
        $Type: "Edm.DateTimeOffset",
        "@Priority.OData.DateType": "Date",
        "@Priority.OData.Description": 'יום "1"',
        "@Priority.OData.Mandatory": true,
      },
      ORDNAME: { $MaxLength: 16, "@Priority.OData.Description": "Contract", "@Org.OData.Core.V1.Permissions": "Read" },
      ZZ_RATE: {
        $Type: "Edm.Decimal",
        $Precision: 9,
        "@Priority.OData.Description": "{SPEC1.F}",
        "@Org.OData.Core.V1.Permissions": "Read",
      },
      NOTE_SUBFORM: { $Kind: "NavigationProperty", $Type: "Priority.OData.NOTE" },
      GONE_SUBFORM: { $Kind: "NavigationProperty", $Type: "Priority.OData.GONE", $Collection: true },
    },
    NOTE: { $Kind: "EntityType", TEXT: {} },
    DefaultContainer: { $Kind: "EntityContainer", ORDERS: { $Collection: true, $Type: "Priority.OData.ORDERS" } },
  },
});

test.each([
  ["XML", XML],
  ["XML with a byte-order mark and CRLF", `\uFEFF${XML.replaceAll("\n", "\r\n")}`],
  ["CSDL JSON", JSON_SCHEMA],
])("%s gives the form's key, fields, marks and subforms", (_, text) => {
  const catalog = createCatalog(parseSchema(text));
  const form = catalog.form("ORDERS");
  expect(form.key).toEqual(["ORDNAME", "CURDATE"]);
  expect(form.fields).toMatchObject([
    { name: "CURDATE", type: "date", mandatory: true, readOnly: false },
    { name: "ORDNAME", type: "text", maxLength: 16, readOnly: true },
    { name: "ZZ_RATE", type: "decimal", precision: 9, scale: undefined, readOnly: true },
  ]);
  expect(form.subforms).toMatchObject([
    { name: "NOTE", single: true, defined: true },
    { name: "GONE", single: false, defined: false },
  ]);
  expect(catalog.subform(form, "NOTE_SUBFORM")).toBe(catalog.subform(form, "NOTE"));
  expect(() => catalog.subform(form, "GONE")).toThrow("does not define its fields");
});

test("a label is the tenant's in that language, then the dictionary's, then the column's name", () => {
  expect(
    createCatalog(parseSchema(XML))
      .form("ORDERS")
      .fields.map(({ label }) => [label.he, label.en]),
  ).toEqual([
    ['יום "1"', "Date"],
    ["הזמנה", "Contract"],
    ["ZZ_RATE", "ZZ_RATE"],
  ]);
});

test.each([
  ["", "empty"],
  [XML.slice(0, XML.indexOf("</Schema>")), "cut off"],
  [XML.replace("</Key>", ""), "broken"],
  [JSON_SCHEMA.slice(0, -9), "cut off"],
  ["<!DOCTYPE html><html><body>Log in<br></body></html>", "web page"],
  ['{"error":{"message":"no"}}', "no forms"],
  ["Bad gateway", "neither XML nor JSON"],
  [XML.replace("?>", '?><!DOCTYPE x [<!ENTITY a "b">]>'), "entities"],
])("what is not a whole schema is refused with its cause (%#)", (text, cause) => {
  expect(() => parseSchema(text)).toThrow(cause);
});

test("the sandbox's cut-off schema is refused", (context) => {
  const text = realData(context, "metadata/usdemo-v25-head.truncated.xml.txt");
  expect(() => parseSchema(text)).toThrow("cut off");
});

test("a real schema keeps apart names that differ only by case, and has its keyless sets", (context) => {
  const catalog = createCatalog(parseSchema(realData(context, "metadata/v2016-full.edmx.xml")));
  expect(catalog.form("DOCUMENTS_P").subforms.map(({ name }) => name)).toContain("TRANSORDER_P");
  expect(catalog.form("DOCUMENTS_p").subforms.map(({ name }) => name)).not.toContain("TRANSORDER_P");
  expect(catalog.names.filter((name) => catalog.form(name).key.length === 0)).toHaveLength(6);
});

test.each(["&#x1E;", "\u0001", "&nbsp;", "<"])("%j in one label does not cost the schema", (stray) => {
  const { sets } = parseSchema(XML.replace('String="', `String="${stray}`));
  expect(sets).toEqual(parseSchema(XML).sets);
});
