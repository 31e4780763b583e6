-- shade: the field as pixels

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"15,5,13,7,10,0,8,2,14,4,12,6,11,1,9,3") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists the dark as a polygon
-- through these points:
--  bits 1 2   points 1 2 3
--       8 4          8   4
--                    7 6 5
local cases={}
for points in all(split("23578,12457,4578,13467,234678,1267,678,13568,2356,124568,456,1348,234,128",",",false)) do
 add(cases,split(points,""))
end

local xs,ys=split"0,0,8,8,8,0,0,0",split"0,0,0,0,8,8,8,0"

-- black out the pixels whose
-- centres are in a convex polygon.
-- it runs clockwise, so a falling
-- edge ends rows, and a rising
-- edge begins them.
local function fill_polygon(points)
 local ends={}
 local from=points[#points]
 for i=1,#points do
  local to=points[i]
  local x,y,top,bottom=xs[from],ys[from],ys[from]+.5&-1,ys[to]+.5&-1
  if top!=bottom then
   local slope,side=(xs[to]-x)/(ys[to]-y),1
   if (top>bottom) top,bottom,side=bottom,top,-1
   for row=top,bottom-1 do
    local here,there=x+(row+.5-y)*slope+.5&-1,ends[row]
    if not there then
     ends[row]=here
    elseif (here-there)*side>0 then
     rectfill(here-.5*side,row,there+.5*side,row,0)
    end
   end
  end
  from=to
 end
end

-- the ground is drawn in tones.
-- colour 7 shows in any light, and
-- 6, 13 and 5 each need more.
-- these are palt() masks, by the
-- light that a cell has.
local tones={[0]=0x8604,0x8404,0x8400}

-- each lit cell is copied from the
-- backdrop in the tones that show,
-- dithered if dim, and cut to the
-- light at its corners: a, b, c
-- and d, clockwise
function draw_ground(flicker)
 cls()
 lit_cells=0
 poke(0x5f54,0x80) -- backdrop
 memset(0x5f02,7,14) -- all light
 -- ripples are 8 and 9 by turns
 local memory,ripple,mask=known,every(40) and 128 or 64
 for top=0,120,8 do
  local at=field+top*8.5
  local a,d=$at+flicker,$(at+68)+flicker
  for left=0,120,8 do
   at+=4
   local b,c,case,light=$at+flicker,$(at+68)+flicker,0,0
   if (a>0) case,light=1,a
   if b>0 then
    case+=2
    if (b>light) light=b
   end
   if c>0 then
    case+=4
    if (c>light) light=c
   end
   if d>0 then
    case+=8
    if (d>light) light=d
   end
   if case>0 then
    local hidden=tones[light*1.6&-1] or 0x8000
    if (hidden!=mask) palt(hidden|ripple)
    mask=hidden
    lit_cells+=1
    spr(top*2+(left>>3),left,top)
    if light<.75 then
     fillp(dithers[light*12\1+7])
     rectfill(left,top,left+7,top+7,0)
     fillp()
    end
    if case<15 then
     xs[2],ys[4],xs[6],ys[8]=a/(a-b)*8,b/(b-c)*8,d/(d-c)*8,a/(a-d)*8
     camera(-left,-top)
     fill_polygon(cases[case])
     camera()
    end
   end
   if (case<15 and @memory>0) pset(left+3,top+3,7)
   a,d=b,c
   memory+=1
  end
  memory+=1
 end
 poke(0x5f54,0)
 palt()
 plain_colours()
end
