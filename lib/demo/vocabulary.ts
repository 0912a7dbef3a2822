// Every person, address and number made from these lists is invented.

const list = (text: string): string[] => text.split(/,\s+/);

export const FIRST_NAMES =
  list(`Amit, Anjali, Arindam, Asha, Debasish, Deepa, Farhan, Gautam, Gurpreet, Indrani,
  Joseph, Kavita, Lakshmi, Manoj, Meera, Moumita, Nasreen, Neha, Partha, Pooja, Rahul, Rajesh, Rina, Sanjay,
  Shabnam, Soumya, Subrata, Sunita, Tanmoy, Vikram`);

export const SURNAMES =
  list(`Agarwal, Ahmed, Banerjee, Basu, Bhattacharya, Chatterjee, Das, Dutta, Ghosh, Gomes,
  Gupta, Iyer, Jain, Khan, Mitra, Mondal, Mukherjee, Nair, Pal, Roy, Saha, Sarkar, Sen, Sharma, Shaw, Singh`);

export const NAMES_IN_OTHER_SCRIPTS = list(`राजेश कुमार, सुनीता शर्मा, अनिल गुप्ता, पूजा सिंह, मनोज यादव, कविता जैन,
  সুব্রত ঘোষ, মৌমিতা দাস, অরিন্দম সেন, রীনা মণ্ডল, তন্ময় সাহা, ইন্দ্রাণী বসু`);

export const ENGINEERS =
  list(`Abhijit Naskar, Ajay Paswan, Alok Halder, Anwar Hossain, Bapi Sardar, Bikash Barman,
  Biswajit Kar, Chandan Yadav, Dipak Maity, Firoz Mallick, Gopal Adhikari, Imran Sheikh, Jayanta Bera, Kartik Jana,
  Mithun Biswas, Nirmal Dey, Pintu Samanta, Prakash Rai, Raju Mahato, Ranjit Ghorai, Sajal Pramanik, Samir Manna,
  Sushil Thakur, Tapas Karmakar, Uttam Gayen`);

export const ADMIN_NAME = "Demo Admin";

export const TEAM_LEADERS = list("Priya Sengupta, Rakesh Tiwari, Sabina Yasmin, Sourav Lahiri");

export const ROUTES =
  list(`Salt Lake, New Town, Behala, Garia, Dum Dum, Ballygunge, Jadavpur, Tollygunge, Howrah,
  Baguiati, Kasba, Shyambazar, Barasat`);

/** In the order of the routes. */
export const PINCODES =
  list(`700091, 700156, 700034, 700084, 700028, 700019, 700032, 700033, 711101, 700059, 700042,
  700004, 700124`);

export const STREETS =
  list(`Station Road, Lake View Road, School Lane, Temple Street, Canal Road, Park Avenue,
  Market Road, Post Office Lane`);

export const BRANDS =
  list(`Voltas, LG, Samsung, Daikin, Blue Star, Whirlpool, Godrej, Haier, Lloyd, Panasonic,
  Hitachi, Carrier`);

export type Appliance = { name: string; code: string; labour: number; faults: string[]; parts: string[] };

const AIR_CONDITIONER = {
  faults: list(
    "Not cooling, Water dripping indoors, Trips the MCB, Loud noise, Shows error E6, ठंडा नहीं कर रहा",
  ),
  parts: list("Capacitor, Gas refill, Control board, Fan motor, Room sensor"),
};

export const APPLIANCES: Appliance[] = [
  { name: "Split AC", code: "SA", labour: 650, ...AIR_CONDITIONER },
  {
    name: "Refrigerator",
    code: "RF",
    labour: 450,
    faults: list("Not cooling, Too much ice, Door does not seal, Water under the tray, ঠান্ডা হচ্ছে না"),
    parts: list("Thermostat, Relay, Door gasket, Defrost timer"),
  },
  {
    name: "Washing Machine",
    code: "WM",
    labour: 450,
    faults: list("Does not spin, Does not drain, Shakes badly, Door stays locked"),
    parts: list("Drain pump, Belt, Inlet valve, Door lock"),
  },
  { name: "Window AC", code: "WA", labour: 550, ...AIR_CONDITIONER },
  {
    name: "Microwave Oven",
    code: "MW",
    labour: 350,
    faults: list("Does not heat, Sparks inside, Keypad is dead"),
    parts: list("Magnetron, Keypad, Fuse"),
  },
  {
    name: "Water Heater",
    code: "WH",
    labour: 350,
    faults: list("No hot water, Tank leaks, Trips the MCB"),
    parts: list("Heating element, Thermostat, Safety valve"),
  },
];

/** The brands that promise their customers a time. */
export const DUE_HOURS: Record<string, number> = { LG: 48, Samsung: 24, Daikin: 72 };
