-- paint: a room's backdrop

-- the backdrop is the ground of
-- the whole room, in the tones
-- that shade.lua reveals
-- @region backdrop 0x8000 64x128 u8
backdrop=0x8000

-- each region has 12 tiles: three
-- floors, a wall and its face, a
-- prop, a fence, water, and a
-- landmark
function region_tile(n)
 return 32+region*12+n
end

-- the tile under a cell's thing
function ground(cell)
 local f,n=flags[cell],tile(room,cell)
 if (f&wet>0 and n<32) return region_tile(7)
 if (f&thing>0) return region_tile(0)
 return n
end

local function is_wall(cell)
 return not flags[cell] or (ground(cell)-region_tile(3))\2==0
end

-- 1 for water, else 0
local function wetness(cell)
 return (flags[cell] or 0)&wet>0 and 1 or 0
end

-- the same for a cell on each visit
local function pick(cell,n)
 return cell*cell*.137\1%n
end

-- the layers, from the bottom up
local function paint_water(cell,x,y)
 if count(lane,cell)>0 then
  -- the turtle's lane is dotted
  spr(25,x,y)
  if (count(lane,cell+1)>0) spr(25,x+4,y)
  if (count(lane,cell+17)>0) spr(25,x,y+4)
 elseif tile(room,cell)==region_tile(7) and pick(cell,3)<2 then
  spr(cell%3==0 and region_tile(7) or 24,x,y)
 end
end

-- it is dashed in the dark
local function paint_shore(cell,x,y)
 fillp(0x8421)
 if (wetness(cell)==0) rrectfill(x-2,y-2,12,12,2,0x32)
 fillp()
end

local function paint_land(cell,x,y)
 if (wetness(cell)==0) rrectfill(x-1,y-1,10,10,1,0)
end

-- plants overlap, to make a mass
local plants={[0]=split"fir,fir2,fir3",nil,split"reed,reed2,reed"}

local function paint_tile(cell,x,y)
 local n=ground(cell)
 if is_wall(cell) and plants[region] then
  -- they keep off the shore, and
  -- only those clear of a path stray
  y+=wetness(cell-17)*3-wetness(cell+17)
  local free=tonum(is_wall(cell-1) and is_wall(cell+1) and is_wall(cell-17))
  figure(plants[region][1+free+pick(cell,2)],x+(pick(cell+5,3)-1)*free,y+1-cell%17%2*(1+free*2),pick(cell+9,2)==0,not framing[cell])
 elseif n!=region_tile(7) then
  if (wetness(cell)==0 and not framing[cell]) pal(2,unseen)
  spr(n,x,y)
 end
 plain_colours()
end

-- yields, to spread the work
function paint_room()
 for layer in all{paint_water,paint_shore,paint_land,paint_tile} do
  for cell=0,271 do
   poke(0x5f55,0x80)
   if (flags[cell]) layer(cell,position(cell))
   poke(0x5f55,0x60)
   if (cell%46==45) cross()
  end
 end
end
