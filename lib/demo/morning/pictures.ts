import { sql } from "drizzle-orm";
import type Sharp from "sharp";
import { type Db, queryRows } from "@/db/connection";
import { createBanner, setBannerActive } from "@/lib/care/banners/banners";
import type { SignedIn } from "@/lib/platform/access/actor";
import { transactAs } from "@/lib/platform/access/operation";
import { changeCallMedia } from "@/lib/service/calls/call-media";
import type { Purpose } from "@/lib/service/media/media-file";
import { uploadFile } from "@/lib/service/media/uploads";
import { drawAppliance, drawOffer, drawPlate, type Offer, type Plate } from "./drawings";

type Upload = (actor: SignedIn, purpose: Purpose, name: string, drawing: string) => Promise<string>;
type Job = Plate & { id: number; engineerId: number; engineerName: string };

const PHOTOGRAPHED_TODAY = 12;

/** Oldest first. The first has ended. */
const OFFERS: Offer[] = [
  {
    title: "Geyser check",
    price: "Rs. 299",
    terms: "Descaled and tested",
    product: "Water Heater",
    colour: "#9a3412",
  },
  {
    title: "A year of care",
    price: "Rs. 1,499",
    terms: "Two services, free labour",
    product: "Washing Machine",
    colour: "#0f766e",
  },
  {
    title: "AC wet service",
    price: "Rs. 699",
    terms: "Coil, filter and drain cleaned",
    product: "Split AC",
    colour: "#4338ca",
  },
];

function uploader(sharp: typeof Sharp): Upload {
  return async (actor, purpose, name, drawing) => {
    const bytes = new Uint8Array(await sharp(Buffer.from(drawing)).jpeg({ quality: 85 }).toBuffer());
    return (await uploadFile(actor, { purpose, name, content: new Blob([bytes]).stream() })).id;
  };
}

async function addBanners(admin: SignedIn, upload: Upload): Promise<void> {
  for (const [index, offer] of OFFERS.entries()) {
    const imageId = await upload(admin, "banner", `${offer.title}.jpg`, drawOffer(offer));
    const { id } = await createBanner(admin, { name: offer.title, imageId });
    if (index === 0) await setBannerActive(admin, { id, active: false });
  }
}

/** On the signed calls, and on today's jobs that were reached: the first engineer's, and then those high in the list. */
async function addPhotos(db: Db, upload: Upload): Promise<void> {
  const jobs = await queryRows<Job>(
    db,
    sql`select calls.id, products.name as product, model_number as model, indoor_serial as serial,
        engineer_id as "engineerId", engineers.name as "engineerName"
      from calls join products on products.id = product_id join engineers on engineers.id = engineer_id
      where calls.id in (select call_id from signatures union all (
        select call_id from visits where reached_at is not null and outcome is null
        order by engineer_id = (select min(id) from engineers) desc, ended_at is null desc, call_id desc
        limit ${PHOTOGRAPHED_TODAY}))`,
  );
  for (const job of jobs) {
    const engineer: SignedIn = {
      role: "engineer",
      id: job.engineerId,
      name: job.engineerName,
      mustChangePassword: false,
    };
    const add = [
      await upload(engineer, "call", "appliance.jpg", drawAppliance(job.product, job.id)),
      await upload(engineer, "call", "serial plate.jpg", drawPlate(job)),
    ];
    await transactAs(db, engineer, (tx) =>
      changeCallMedia(tx, engineer, { id: job.id, media: [] }, { add, remove: [] }),
    );
  }
}

/** Callbook runs where sharp cannot load, and so does the demo, without pictures. */
export async function addDemoPictures(db: Db, admin: SignedIn): Promise<void> {
  const loaded = await import("sharp").catch(() => null);
  if (!loaded) return;
  const upload = uploader(loaded.default);
  await addBanners(admin, upload);
  await addPhotos(db, upload);
}
